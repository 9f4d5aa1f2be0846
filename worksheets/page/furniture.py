"""What surrounds the problems: the header with its fields, and the footer."""

from collections.abc import Sequence
from functools import lru_cache
from math import cos, pi, sin

from worksheets.core.figures import THICK, Box, Circle, Figure, Line, Placed, Shape, Text, rule
from worksheets.core.sheets import Heading, Sheet
from worksheets.core.style import Style
from worksheets.page.desk import FOOTER, Desk

LATER_HEADER = 9.0
_TITLE_ROW = 12.5
_FIELD_ROW = 12.0
_ROW_GAP = 2.0
_SCORE_WIDTH = 22.0
_LABEL = 11.0
_NAME = 16.0
_FOOT = 7.5
_SMALLEST_TITLE = 14.0  # on one line
_TINIEST_TITLE = 8.0
_WIDEST_LOGO = 35.0
_LINE_WIDTHS = {"class": 16.0, "number": 11.0, "date": 30.0}


def title_of(headings: Sequence[Heading], desk: Desk) -> str:
    if desk.setup.page.title is not None:
        return desk.setup.page.title
    families = {heading.family for heading in headings}
    return desk.style(headings[0].family).say("name" if len(families) == 1 else "mixed_title")


def pupil_name(sheet: Sheet, desk: Desk) -> str:
    return sheet.pupil.printed(desk.setup.readings) if sheet.pupil else ""


def fitted(
    text: str, x: float, y: float, width: float, size: float, style: Style, most_lines: int = 2
) -> list[Shape]:
    """Text that shrinks to its room, then takes more lines."""
    size = max(7.0, min(size, size * width / max(0.1, style.width(text, size))))
    lines = [text] if style.width(text, size) <= width + 0.01 else style.wrap(text, width, size)
    if len(lines) > most_lines:
        lines[most_lines - 1 :] = [lines[most_lines - 1][:-2] + "…"]
    middle = y - 0.9 * max(0, len(lines) - 2)  # many lines rise, to stay clear of a rule under them
    return [
        Text(x, middle + (n - (len(lines) - 1) / 2) * 2.7, line, size, anchor="start")
        for n, line in enumerate(lines)
        if line
    ]


@lru_cache(maxsize=8)
def _fields(desk: Desk) -> tuple[str, ...]:
    stated = desk.layout.fields
    return tuple(desk.style().say("usual_fields").split()) if stated is None else stated


def _is_boxed(desk: Desk) -> bool:
    """Japanese sheets have the name in a box and the date beside the title."""
    return desk.setup.page.language == "ja"


def _date_width(desk: Desk) -> float:
    return (34.0 if desk.width > 140 else 28.0) if _is_boxed(desk) and "date" in _fields(desk) else 0


def _badge_width(desk: Desk) -> float:
    return max(26.0, desk.style().width(desk.style().say("answers"), 14, bold=True) + 8)


@lru_cache(maxsize=32)
def _title(title: str, desk: Desk) -> tuple[Figure, float]:
    """The logo and title, and where a day's number may follow. Sheets and keys leave them the same room."""
    style, logo = desk.style(), desk.setup.layout.logo
    shapes: list[Shape] = []
    left = 0.0
    if logo:
        height = min(_TITLE_ROW, _WIDEST_LOGO / logo.width, desk.width / 6 / logo.width)
        shapes.append(logo._replace(y=(_TITLE_ROW - height) / 2, width=logo.width * height, height=height))
        left = logo.width * height + 3
    right = max(_badge_width(desk), _date_width(desk) + _SCORE_WIDTH * ("score" in _fields(desk)))
    day = style.width(style.say("day", day=88), _LABEL, bold=True) + 9 if desk.setup.series else 0
    room = max(12.0, desk.width - left - right - day - 3)
    # The Japanese font has one weight, and bold digits would stand out from it.
    size, bold = desk.layout.type.title, not _is_boxed(desk)
    size = max(
        min(size, _SMALLEST_TITLE), min(size, size * (room - 0.01) / max(0.1, style.width(title, size, bold)))
    )
    words = style.paragraph(title, room, size, "given", bold)
    while words.height > _TITLE_ROW + 2 and size > _TINIEST_TITLE:
        size = max(_TINIEST_TITLE, size - 1)
        words = style.paragraph(title, room, size, "given", bold)
    height = max(_TITLE_ROW, words.height)
    shapes.append(Placed(words, left, (height - words.height) / 2))
    return Figure(desk.width, height, tuple(shapes), repeats=True), left + words.width + 3


def _has_field_row(desk: Desk, named: bool) -> bool:
    above = ("score", "date") if _is_boxed(desk) else ("score",)
    return named or any(name not in above for name in _fields(desk))


@lru_cache(maxsize=32)
def header_height(title: str, desk: Desk, named: bool) -> float:
    return _title(title, desk)[0].height + (_ROW_GAP + _FIELD_ROW if _has_field_row(desk, named) else 0) + 3.5


def _title_row(title: str, sheet: Sheet | None, desk: Desk) -> list[Shape]:
    figure, end = _title(title, desk)
    shapes: list[Shape] = [Placed(figure)]
    if desk.setup.series and sheet:
        day = desk.style().say("day", day=sheet.day)
        width = desk.style().width(day, _LABEL, bold=True) + 5
        shapes.append(Box(end, _TITLE_ROW / 2 - 3.5, width, 7, "hint", radius=3.5))
        shapes.append(Text(end + width / 2, _TITLE_ROW / 2, day, _LABEL, bold=True))
    return shapes


def sheet_header(title: str, sheet: Sheet, desk: Desk) -> Figure:
    shapes = _title_row(title, sheet, desk)
    count = sum(part.heading.family.marks(problem) for part in sheet.parts for problem in part.problems)
    form, slots = _form(desk, _title(title, desk)[0].height + _ROW_GAP, count, sheet.pupil is not None)
    shapes.append(Placed(form))
    if sheet.pupil:
        texts = {
            "name": pupil_name(sheet, desk),
            "number": "" if sheet.pupil.number is None else str(sheet.pupil.number),
        }
        for name, (x, y, width) in slots.items():
            shapes += fitted(texts.get(name, ""), x, y, width, _NAME, desk.style(), most_lines=4)
    return Figure(desk.width, header_height(title, desk, sheet.pupil is not None), tuple(shapes))


Slots = dict[str, tuple[float, float, float]]  # where a field's value goes: x, y and width


@lru_cache(maxsize=32)
def _form(desk: Desk, top: float, count: int, named: bool) -> tuple[Figure, Slots]:
    """The empty fields."""
    style, fields = desk.style(), _fields(desk)
    fields += ("name",) * (named and "name" not in fields)
    shapes: list[Shape] = []
    right = desk.width
    if "score" in fields and count:
        right -= _SCORE_WIDTH
        shapes.append(Box(right, 0, _SCORE_WIDTH, _TITLE_ROW, "hint", radius=2))
        shapes.append(
            Text(desk.width - 2, _TITLE_ROW - 4, style.say("field.score", count=count), _LABEL, anchor="end")
        )
    if width := _date_width(desk):
        for n, label in enumerate(style.say("field.date").split("|")):
            shapes.append(
                Text(right - 3 - (1 - n) * width / 2, _TITLE_ROW - 4, label, _LABEL - 1, anchor="end")
            )
    slots: Slots = {}
    if _has_field_row(desk, named):
        shapes += (_boxed_fields if _is_boxed(desk) else _lined_fields)(fields, top, desk, slots)
    return Figure(desk.width, top + _FIELD_ROW, tuple(shapes), repeats=True), slots


def _boxed_fields(fields: Sequence[str], top: float, desk: Desk, slots: Slots) -> list[Shape]:
    style, size, middle = desk.style(), _LABEL - 1, top + _FIELD_ROW / 2
    shapes: list[Shape] = [Box(0, top, desk.width, _FIELD_ROW, "hint", radius=2)]
    x, blank = 0.0, min(11.0, desk.width / 14)
    for name in (name for name in ("class", "number") if name in fields):
        for label in style.say(f"field.{name}").split("|"):
            slots[name] = x + blank * 0.33, middle, blank * 0.67 - 0.5
            shapes.append(Text(x + blank, middle + 1, label, size, anchor="start"))
            x += blank + style.width(label, size)
    if "name" in fields:
        if x:
            x += 3
            shapes.append(rule(x, top, x, top + _FIELD_ROW, "hint"))
        label = style.say("field.name")
        shapes.append(Text(x + 2.5, middle + 1, label, size, anchor="start"))
        x += 6 + style.width(label, size)
        slots["name"] = x, middle, desk.width - x - 2
    return shapes


def _lined_fields(fields: Sequence[str], top: float, desk: Desk, slots: Slots) -> list[Shape]:
    style, foot = desk.style(), top + _FIELD_ROW - 1
    labels = {name: style.say(f"field.{name}") for name in fields if name != "score"}
    spare = desk.width - sum(style.width(label, _LABEL) + 7 for label in labels.values()) + 5
    fixed = sum(_LINE_WIDTHS.get(name, 0) for name in labels)
    squeeze = min(1.0, spare * (0.45 if "name" in labels else 1) / (fixed or 1))
    shapes: list[Shape] = []
    x = 0.0
    for name, label in labels.items():
        shapes.append(Text(x, foot - 2, label, _LABEL, anchor="start"))
        x += style.width(label, _LABEL) + 2
        width = _LINE_WIDTHS[name] * squeeze if name in _LINE_WIDTHS else spare - fixed * squeeze
        shapes.append(rule(x, foot, x + width, foot, "hint"))
        slots[name] = x + 1.5, foot - 3.7, width - 2
        x += width + 5
    return shapes


def key_title(title: str, sheet: Sheet | None, desk: Desk) -> Figure:
    shapes = [*_title_row(title, sheet, desk), Placed(_answers_badge(desk))]
    return Figure(desk.width, _title(title, desk)[0].height, tuple(shapes))


@lru_cache(maxsize=8)
def _answers_badge(desk: Desk) -> Figure:
    width = _badge_width(desk)
    box = Box(desk.width - width, 0.75, width, _TITLE_ROW - 1.5, "hint", THICK, radius=2)
    word = Text(desk.width - width / 2, _TITLE_ROW / 2, desk.style().say("answers"), 14, bold=True)
    return Figure(desk.width, _TITLE_ROW, (box, word), repeats=True)


def key_header(title: str, sheet: Sheet, desk: Desk) -> Figure:
    """As high as the sheet's, so that the filled key is the same page."""
    row, style = key_title(title, sheet, desk), desk.style()
    shapes: list[Shape] = [*row.shapes, rule(0, row.height + 1.5, desk.width, row.height + 1.5, "hint")]
    if _has_field_row(desk, sheet.pupil is not None):
        text, size = (
            (whose(sheet, desk), _NAME - 2) if whose(sheet, desk) else (style.say("key_note"), _LABEL)
        )
        shapes += fitted(
            text, 0, row.height + _ROW_GAP + _FIELD_ROW / 2, desk.width, size, style, most_lines=4
        )
    return Figure(desk.width, header_height(title, desk, sheet.pupil is not None), tuple(shapes))


def whose(sheet: Sheet, desk: Desk) -> str:
    """For the teacher: the pupil, or the levels behind a corner symbol."""
    if sheet.pupil:
        return ("" if sheet.pupil.number is None else f"{sheet.pupil.number}  ") + pupil_name(sheet, desk)
    if sheet.mark is None:
        return ""
    levels = dict.fromkeys(problem.level for part in sheet.parts for problem in part.problems)
    return ", ".join(desk.style().say(f"level.{level}") for level in levels)


def later_header(title: str, sheet: Sheet | None, desk: Desk, is_key: bool) -> Figure:
    style = desk.style()
    words = [style.say("answers") * is_key, pupil_name(sheet, desk) if sheet else "", title]
    shapes = fitted("  ·  ".join(filter(None, words)), 0, 2.5, desk.width, _LABEL, style, most_lines=1)
    return Figure(desk.width, LATER_HEADER, (*shapes, rule(0, 6, desk.width, 6, "hint")))


def footer(sheet: Sheet | None, page: int, pages: int, desk: Desk) -> Figure:
    style, middle = desk.style(), FOOTER - 1.5
    facts = [style.say("seed", seed=desk.setup.seed)]
    if sheet:
        facts += [style.say("sheet", number=sheet.number)]
        facts += [style.say("version", version=sheet.version)] if sheet.version else []
    tail = " · ".join(facts)
    name = _footer_name(desk, round(desk.width - 24 - len(tail) * 1.5))
    shapes = fitted(
        f"{name} · {tail}" if name else tail, 0, middle, desk.width - 18, _FOOT, style, most_lines=1
    )
    shapes.append(Text(desk.width, middle, f"{page} / {pages}", _FOOT, anchor="end"))
    if sheet and sheet.mark is not None:
        shapes.append(corner_symbol(sheet.mark, desk.width - 14, middle - 0.3))
    return Figure(desk.width, FOOTER, tuple(shapes))


@lru_cache(maxsize=8)
def _footer_name(desk: Desk, room: int) -> str:
    """A file's name may be long, and may hold anything."""
    name = desk.setup.name
    for character in desk.setup.layout.fonts.missing(name):
        name = name.replace(character, "_")
    lines = desk.style().wrap(name.replace("\n", " "), room, _FOOT) if room > 10 else [""]
    return lines[0] + "…" * (len(lines) > 1)


def corner_symbol(mark: int, x: float, y: float) -> Shape:
    """Shapes that suggest no order, so that pupils cannot rank their sheets."""
    if mark == 1:
        return Circle(x, y, 1.5, "hint")
    corners, turn, inner = {0: (4, 0.0, 1.0), 2: (3, 0.0, 1.0), 3: (4, 0.5, 1.0), 4: (10, 0.0, 0.45)}[mark]
    angles = [(2 * pi * (n + turn) / corners, 1.8 * (inner if n % 2 else 1)) for n in range(corners)]
    return Line(
        tuple((x + radius * sin(angle), y - radius * cos(angle)) for angle, radius in angles),
        "hint",
        closed=True,
    )
