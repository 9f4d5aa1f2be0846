"""Shapes as PDF operators.

The operators are written here, not through a canvas call for each shape, because most shapes recur from
page to page: each is spelt out once and then looked up. A figure that `repeats` becomes a PDF form.
Forms and pictures are named by their content, so that no page depends on those before it.
"""

from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple

from worksheets.drawing.figures import (
    POINT,
    Box,
    Circle,
    Figure,
    Icon,
    Line,
    Picture,
    Pixels,
    Placed,
    Role,
    Segment,
    Shape,
    Text,
)
from worksheets.fonts import Fonts
from worksheets.fonts.face import Face
from worksheets.page.binding import Booklet, Page
from worksheets.render.objects import stream

_CAP_HEIGHT = 0.71  # of the digits, in ems
_ICON_WIDTH, _ICON_MIDDLE = 1.2, 0.34  # of the widest picture, and above the baseline, in ems
_GREY = "#8c8c8c"  # dark enough to survive a duplicator
_KAPPA = 0.5523  # places the control points of a quarter circle
_FORM_BLEED = 20  # in points, for strokes and tall letters at a figure's edge
_MOST_REMEMBERED = 50_000


class PaintedPage(NamedTuple):
    width: float  # in points
    height: float
    contents: bytes
    bookmarks: tuple[str, ...]


class Form(NamedTuple):
    box: str
    operators: str


class Painted(NamedTuple):
    """Some of a PDF's pages, and at least all that they draw on."""

    title: str
    duplex: bool
    pages: list[PaintedPage]
    characters: dict[str, set[str]]  # by the label of their font
    forms: dict[str, Form]
    pictures: dict[str, Pixels]


def _name(content: bytes) -> str:
    return sha256(content).hexdigest()[:12]


@lru_cache(maxsize=4096)
def _n(value: float) -> str:
    return f"{value:z.2f}".rstrip("0").rstrip(".")


def _point(x: float, y: float) -> str:
    """A figure's y runs down from its top left, and PDF's runs up."""
    return f"{_n(x / POINT)} {_n(-y / POINT)}"


def _moved(x: float, y: float, scale: float) -> str:
    return f"q {scale:.4g} 0 0 {scale:.4g} {_point(x, y)} cm"


@lru_cache(maxsize=64)
def _rgb(colour: str, paleness: float = 0) -> str:
    parts = (int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5))
    return " ".join(_n(part + (1 - part) * paleness) for part in parts)


def _rounded(x: float, y: float, width: float, height: float, radius: float) -> list[Segment]:
    right, foot, k = x + width, y + height, radius * (1 - _KAPPA)
    return [
        (x + radius, y),
        (right - radius, y),
        (right - k, y, right, y + k, right, y + radius),
        (right, foot - radius),
        (right, foot - k, right - k, foot, right - radius, foot),
        (x + radius, foot),
        (x + k, foot, x, foot - k, x, foot - radius),
        (x, y + radius),
        (x, y + k, x + k, y, x + radius, y),
    ]


class Painter:
    """For the pages of one PDF."""

    def __init__(self, fonts: Fonts, answer_colour: str) -> None:
        self._fonts, self._answer_colour = fonts, answer_colour
        self._spelt: dict[object, str] = {}
        self._calls: dict[int, tuple[str, Figure]] = {}  # of forms; holding the figure keeps its id in use
        self._numbers: dict[str, dict[str, str]] = {}  # of each font's characters, in hexadecimal
        self._forms: dict[str, Form] = {}
        self._pictures: dict[str, Pixels] = {}

    def paint(self, booklet: Booklet) -> Painted:
        pages = list(map(self._page, booklet.pages))
        characters = {label: set(numbers) for label, numbers in self._numbers.items()}
        return Painted(booklet.title, booklet.duplex, pages, characters, self._forms, self._pictures)

    def _page(self, page: Page) -> PaintedPage:
        if len(self._spelt) > _MOST_REMEMBERED:
            self._spelt.clear()
        width, height = page.figure.width / POINT, page.figure.height / POINT
        operators = [f"1 0 0 1 0 {_n(height)} cm 1 j 1 J"]
        self._paint(page.figure, operators, False)
        return PaintedPage(width, height, stream("\n".join(operators).encode()), page.bookmarks)

    def _paint(self, figure: Figure, operators: list[str], in_form: bool) -> None:
        spelt, add = self._spelt, operators.append
        known = spelt.get
        for shape in figure.shapes:
            if type(shape) is not Placed:
                add(known(shape) or spelt.setdefault(shape, self._spell(shape)))
                continue
            inner, where = shape[0], shape[1:]
            if moves := where != (0, 0, 1):
                add(known(where) or spelt.setdefault(where, _moved(*where)))
            if inner.repeats and not in_form:
                add((self._calls.get(id(inner)) or self._new_form(inner))[0])
            else:
                self._paint(inner, operators, in_form)
            if moves:
                add("Q")

    def _new_form(self, figure: Figure) -> tuple[str, Figure]:
        right, foot = round(figure.width / POINT), round(-figure.height / POINT)
        operators: list[str] = []
        self._paint(figure, operators, True)
        form = Form(
            f"{-_FORM_BLEED} {foot - _FORM_BLEED} {right + _FORM_BLEED} {_FORM_BLEED}", "\n".join(operators)
        )
        self._forms[name := _name(" ".join(form).encode())] = form
        return self._calls.setdefault(id(figure), (f"/{name} Do", figure))

    def _picture(self, shape: Picture) -> str:
        self._pictures[name := _name(b"%d %d " % shape.pixels.size + shape.pixels.rgb)] = shape.pixels
        size = f"{_n(shape.width / POINT)} 0 0 {_n(shape.height / POINT)}"
        return f"q {size} {_point(shape.x, shape.y + shape.height)} cm /{name} Do Q"

    def _ink(self, role: Role) -> str:
        return (
            self._answer_colour if role in ("answer", "working") else _GREY if role == "guide" else "#000000"
        )

    def _spell(self, shape: Shape) -> str:
        if isinstance(shape, Text):
            return self._text(shape)
        if isinstance(shape, Icon):
            return self._icon(shape)
        if isinstance(shape, Picture):
            return self._picture(shape)
        assert isinstance(shape, Box | Circle | Line)
        state = [f"{_n(shape.weight / POINT)} w"]
        ink = self._ink(shape.role)
        if ink != "#000000":
            state.append(f"{_rgb(ink)} RG")
        if shape.dashed:
            state.append("[3 3] 0 d")
        if shape.fill:
            colour = {"paper": "#ffffff", "ink": ink, "tint": ink}.get(shape.fill, shape.fill)
            state.append(f"{_rgb(colour, 0.8 if shape.fill == 'tint' else 0)} rg")
        finish = ("B" if shape.weight else "f") if shape.fill else "S" if shape.weight else "n"
        return f"q {' '.join(state)} {self._path(shape)} {finish} Q"

    @staticmethod
    def _path(shape: Box | Circle | Line) -> str:
        if isinstance(shape, Box) and not shape.radius:
            return f"{_point(shape.x, shape.y)} {_point(shape.width, shape.height)} re"
        if isinstance(shape, Line):
            segments, closed = list(shape.points), shape.closed
        elif isinstance(shape, Box):
            segments, closed = _rounded(shape.x, shape.y, shape.width, shape.height, shape.radius), True
        else:
            x, y, radius = shape[:3]
            segments, closed = _rounded(x - radius, y - radius, 2 * radius, 2 * radius, radius)[::2], True
        operators = [f"{_point(*segments[0])} m"]
        for segment in segments[1:]:
            points = " ".join(map(_point, segment[::2], segment[1::2]))
            operators.append(f"{points} {'l' if len(segment) == 2 else 'c'}")
        return " ".join(operators) + " h" * closed

    def _icon(self, shape: Icon) -> str:
        face, em = self._fonts.pictures, shape.width / _ICON_WIDTH
        x = shape.x + (shape.width - face.width(shape.character) * em) / 2
        start = _point(x, shape.y + shape.height / 2 + _ICON_MIDDLE * em)
        glyph = self._run(face, shape.character, em / POINT)
        return f"q {_rgb(self._ink(shape.role))} rg BT {start} Td {glyph} ET Q"

    def _run(self, face: Face, codes: str, size: float) -> str:
        numbers = self._numbers.setdefault(face.label, {})
        glyphs = [numbers.get(code) or numbers.setdefault(code, f"{face.number(code):04x}") for code in codes]
        return f"/{face.label} {_n(size)} Tf <{''.join(glyphs)}> Tj"

    def _text(self, shape: Text) -> str:
        bold, em = shape.bold or shape.role == "answer", shape.size * POINT
        is_underlined = shape.role == "answer" and shape.underline
        width = self._fonts.measure(shape.text, bold) * em if is_underlined or shape.anchor != "start" else 0
        x = shape.x - {"start": 0, "middle": width / 2, "end": width}[shape.anchor]
        baseline = shape.y + em * _CAP_HEIGHT / 2
        operators = [f"BT {_point(x, baseline)} Td"]
        operators += [
            self._run(face, codes, shape.size) for face, codes in self._fonts.runs(shape.text, bold)
        ]
        operators.append("ET")
        if is_underlined:
            operators.append(f"{_point(x, baseline + em * 0.1)} {_point(width, em * 0.045)} re f")
        colour, text = _rgb(self._ink(shape.role)), " ".join(operators)
        if bold and self._fonts.own:
            # A user's font comes in one weight, so bold is an outline around it.
            return f"q {colour} rg {colour} RG {_n(shape.size / 40)} w 2 Tr {text} Q"
        return text if colour == "0 0 0" else f"q {colour} rg {text} Q"
