"""Each task's problem as shapes, arranged to suit the room."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from worksheets.core.problems import Blanks, Puzzle, Value
from worksheets.drawing.figures import (
    BOX,
    DIGITS,
    LABEL,
    SMALLEST,
    Circle,
    Figure,
    Shape,
    Text,
    beside,
    flowed,
    stacked,
)
from worksheets.drawing.style import Style
from worksheets.drawing.tables import answer_box, blank
from worksheets.puzzles.chain.data import (
    SIDES,
    SMALLEST_GROUP,
    Answer,
    Given,
    Links,
    Step,
    hidden_link,
    revealed,
)
from worksheets.puzzles.chain.grid import (
    BONUS_PARTS,
    LANDSCAPE,
    Extent,
    body,
    digits_width,
    extent_of,
    fitted,
    grid,
    least_widths,
    link_rows,
    outlined,
    richest,
    span,
    step_cells,
)
from worksheets.puzzles.chain.options import WITH_DROP, Options
from worksheets.puzzles.chain.scoring import estimate_error, outcome, shortcut_extras, steps_of, trials

TRIALS = 3
_FULL_WIDTH = 176.0  # on wider paper the page enlarges the whole figure instead
_GAP = 4.0
_PANEL_GAP = 3.0
_LETTER = 6.0
_STACKED_SHARE = 0.52  # of the room across, which the rows of two chains may take down the page
_BRIEF = ("link", "pops", "pieces", "bonus", "points")
_NARROWER = (_BRIEF, ("link", "pops", "bonus", "points"), ("link", "pops", "points"))
_WITH_EXTRA = (
    ("link", "pops", "pieces", "extra", "bonus", "points"),
    ("link", "pops", "extra", "bonus", "points"),
    ("link", "pops", "extra", "points"),
)
_ANSWERS = {
    "score": ("score",),
    "garbage": ("score", "blocks", "left"),
    "estimate": ("estimate", "score", "blocks", "left", "error"),
}
_TRIAL_COLUMNS = (("try", "pieces", "bonus", "points"), ("try", "bonus", "points"), ("try", "points"))


class _Field(NamedTuple):
    """A labelled box for an answer, or with `told`, a labelled number."""

    label: str
    value: object
    told: bool = False


_Steps = Sequence[Sequence[Step]]  # of each of two chains
_Totals = Sequence[Sequence[_Field]]


def blanks(puzzle: Puzzle[Given], answer: Answer) -> Blanks:
    """The boxes outside the table. A guess is never right or wrong, so it is none of them."""
    values: list[Value | None] = [answer.size or answer.score]
    if puzzle.given.chains:
        results = map(outcome, puzzle.given.chains)
        values = [
            SIDES[answer.more or 0].lower(),
            *(n for each in results for n in (each.score, each.garbage)),
        ]
    elif puzzle.task in WITH_DROP:
        values += [answer.garbage, answer.remainder]
    if answer.estimate is not None:
        values = [answer.estimate, *values, estimate_error(answer)]
    return tuple(each for each in values if each is not None)


def problem(puzzle: Puzzle[Given], options: Options, style: Style, filling: Blanks) -> Figure:
    """`filling` is empty on the pupil's page."""
    given, extent, room = puzzle.given, extent_of(puzzle, options), min(style.room, _FULL_WIDTH)
    if given.chains:
        return _comparison(given.chains, filling, extent, style)
    if puzzle.task == "missing":
        return _search(given, int(filling[0]) if filling else None, extent, room, style)
    texts = (each if isinstance(each, str) else style.written(each) for each in filling)
    fields = [_Field(name, next(texts, None)) for name in _ANSWERS[puzzle.task]]
    if puzzle.task in WITH_DROP and (given.drop or (options.drop and options.drop.high)):
        fields.insert(_ANSWERS[puzzle.task].index("blocks"), _Field("drop", given.drop, told=True))
    return _scoring(puzzle, bool(filling), fields, extent, room, style)


def _field(field: _Field, width: float, style: Style, label_above: bool = False) -> Figure:
    label = style.say("field." + field.label)
    if field.told:
        height = DIGITS * 0.4
        box = Figure(width, height, (Text(width / 2, height / 2, str(field.value)),))
    else:
        box = answer_box(width, field.value, style)
    if label_above:
        words = Figure(style.width(label, SMALLEST), 3.6, (Text(0, 1.8, label, SMALLEST, "hint", "start"),))
        return stacked([words, box], gap=0)
    return beside([style.lines([label], LABEL - 1), box], 1.5, "middle")


def _foot(fields: Sequence[tuple[_Field, float]], room: float, style: Style) -> Figure:
    """Fields of these widths in a row, with their labels above them where the room is short."""
    row = beside([_field(field, width, style) for field, width in fields], _GAP, "middle")
    if row.width <= room:
        return row
    return flowed([_field(field, width, style, label_above=True) for field, width in fields], room, 2)


def _working_columns(extent: Extent) -> list[tuple[str, ...]]:
    parts = [name for name in BONUS_PARTS if name != "colour" or extent.colours > 1]
    return [("link", "pops", "pieces", *parts, "points"), _BRIEF]


def _scoring(
    puzzle: Puzzle[Given], filled: bool, fields: Sequence[_Field], extent: Extent, room: float, style: Style
) -> Figure:
    links, estimates = puzzle.given.all_links, puzzle.task == "estimate"
    columns = _working_columns(extent)
    box = digits_width(extent.digits, style) + 1.5
    panels = [
        stacked([_field(each, box, style) for each in fields], 1.2, "end"),
        stacked([_field(each, box, style, label_above=True) for each in fields], 0 if estimates else 1),
    ]
    widths = richest(columns, extent, room, style)
    if estimates:
        # Five links are so tall that the answers must stand beside them.
        widths = richest(_WITH_EXTRA, extent, room - _PANEL_GAP - panels[0].width, style)
    panel = next((each for each in panels if span(widths) + _PANEL_GAP + each.width <= room), None)
    widths = fitted(widths, extent, room - (panel.width + _PANEL_GAP if panel else 0))
    rows = link_rows(links, steps_of(links) if filled else (), widths)
    if filled and estimates:
        for row, extra in zip(rows, shortcut_extras(links), strict=True):
            row["extra"] = blank(style.written(extra), "working")
    table = grid(rows, widths, style)
    if panel:
        return beside([table, panel], _PANEL_GAP, "end")
    return stacked([table, _foot([(each, box) for each in fields], room, style)], 1.5, "end")


def _comparison(chains: Sequence[Links], filling: Blanks, extent: Extent, style: Style) -> Figure:
    values = iter(filling)
    more = next(values, None)
    totals = [[_Field(name, next(values, None)) for name in ("score", "blocks")] for _ in chains]
    steps = [steps_of(links) if filling else () for links in chains]
    # A second table underneath has room for every column, if the page is tall enough for it.
    is_short = 2 * extent.length * BOX <= style.room * _STACKED_SHARE and style.room < LANDSCAPE
    both = (_one_above_the_other if is_short else _abreast)(chains, steps, totals, extent, style)
    choices = [_choice("guess", None, style), _choice("more", more, style)]
    between = both.width - sum(each.width for each in choices)
    return stacked([beside(choices, between) if between > _GAP else stacked(choices, 1), both], 0.6)


def _one_above_the_other(
    chains: Sequence[Links], steps: _Steps, totals: _Totals, extent: Extent, style: Style
) -> Figure:
    """Under one heading, each with its letter on the left and its totals on the right."""
    box, room = digits_width(extent.digits, style), min(style.room, _FULL_WIDTH) - _LETTER - _PANEL_GAP
    for columns, above in product(_working_columns(extent), (False, True)):
        panels = [stacked([_field(each, box, style, above) for each in pair], 0.8, "end") for pair in totals]
        widths = least_widths(columns, extent, style)
        if span(widths) + panels[0].width <= room:
            break
    widths = fitted(widths, extent, room - panels[0].width)
    halves = []
    for side, links in enumerate(chains):
        rows = link_rows(links, steps[side], widths)
        cells = body(rows, widths, style)
        letter = Figure(_LETTER, cells.height, (Text(_LETTER / 2, cells.height / 2, SIDES[side], bold=True),))
        table = beside([outlined(letter), outlined(cells) if side else grid(rows, widths, style)], 0, "end")
        halves.append(beside([table, panels[side]], _PANEL_GAP, "end"))
    return stacked(halves, 0.8)


def _abreast(chains: Sequence[Links], steps: _Steps, totals: _Totals, extent: Extent, style: Style) -> Figure:
    half = (style.room - _GAP) / 2
    columns = [_working_columns(extent)[0], *_NARROWER]
    widths = fitted(richest([*columns, ("pops", "points")], extent, half, style), extent, half)
    fits = span(widths) <= half + 0.01
    if not fits:
        widths = fitted(richest(columns, extent, style.room, style), extent, style.room)
    boxes = digits_width(extent.digits, style), digits_width(extent.digits - 1, style)
    halves = []
    for side, links in enumerate(chains):
        table = grid(link_rows(links, steps[side], widths), widths, style, SIDES[side])
        foot = _foot(list(zip(totals[side], boxes, strict=True)), table.width, style)
        halves.append(stacked([table, foot], 1.5, "end"))
    return beside(halves, _GAP) if fits else stacked(halves, 2)


def _choice(label: str, chosen: Value | None, style: Style) -> Figure:
    """The two chains' letters, of which the child rings one."""
    shapes: list[Shape] = []
    for side, letter in enumerate(SIDES):
        x, is_chosen = 4.5 + side * BOX, letter.lower() == chosen
        shapes.append(Text(x, 3.5, letter, LABEL + 2, "answer" if is_chosen else "given", underline=False))
        shapes.append(
            Circle(x, 3.5, 3.4, "answer", 0.6)
            if is_chosen
            else Circle(x, 3.5, 3.4, "hint", 0.15, dashed=True)
        )
    return beside(
        [style.lines([style.say("field." + label)]), Figure(BOX + 8, 7, tuple(shapes))], 1, "middle"
    )


def _search(given: Given, size: int | None, extent: Extent, room: float, style: Style) -> Figure:
    links, shared = given.all_links, room - 2 * _GAP
    widths = richest(_NARROWER, extent, shared - span(least_widths(_TRIAL_COLUMNS[1], extent, style)), style)
    trial_widths = richest(_TRIAL_COLUMNS, extent, shared - span(widths), style)
    spare = shared - span(widths) - span(trial_widths)
    widths = fitted(widths, extent, span(widths) + min(spare, spare / 2))
    if any(len(link) == 1 and link[0].size is None for link in links):
        trial_widths.pop("pieces", None)  # with no other group in the link, it would repeat the size
    trial_widths = fitted(trial_widths, extent, shared - span(widths))
    tries = size if size and size >= SMALLEST_GROUP else None
    steps = steps_of(revealed(links, tries)) if tries else ()
    tried = trials(links, hidden_link(links), tries, TRIALS) if tries else []
    rows = [step_cells(step) | {"try": blank(each, "working")} for each, step in tried]
    score = (
        _Field("score", given.score, told=True),
        digits_width(max(extent.digits, len(str(given.score))), style),
    )
    hidden = _Field("hidden", size), digits_width(4, style)
    tables = [
        (grid(link_rows(links, steps, widths), widths, style), score),
        (grid([*rows, *[{}] * (TRIALS - len(rows))], trial_widths, style), hidden),
    ]
    parts = [stacked([table, _foot([field], table.width, style)], 1.5, "end") for table, field in tables]
    return flowed(parts, room + 0.01, 2 * _GAP)
