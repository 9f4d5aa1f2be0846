"""Shapes as PDF operators.

The operators are written here, not through a canvas call for each shape, because most shapes recur from
page to page: each is spelt out once and then looked up. A figure that `repeats` becomes a PDF form.
"""

from typing import Any

from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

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

_CAP_HEIGHT = 0.71  # of the digits, in ems
_ICON_WIDTH, _ICON_MIDDLE = 1.2, 0.34  # of the widest picture, and above the baseline, in ems
_GREY = "#8c8c8c"  # dark enough to survive a duplicator
_KAPPA = 0.5523  # places the control points of a quarter circle
_FORM_BLEED = 20  # in points, for strokes and tall letters at a figure's edge
_MOST_REMEMBERED = 50_000


class _Image(ImageReader):
    """Pixels that are already decoded. Reportlab's own reader needs Pillow, which the one-file page lacks."""

    def __init__(self, pixels: Pixels) -> None:
        self._width, self._height = pixels.size
        self._data, self._dataA, self.mode = pixels.rgb, None, "RGB"


def _n(value: float) -> str:
    return f"{value:.2f}".rstrip("0").rstrip(".")


def _point(x: float, y: float) -> str:
    """A figure's y runs down from its top left, and PDF's runs up."""
    return f"{_n(x / POINT)} {_n(-y / POINT)}"


def _moved(x: float, y: float, scale: float) -> str:
    return f"q {scale:.4g} 0 0 {scale:.4g} {_point(x, y)} cm"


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
    def __init__(self, canvas: Canvas, document: Any, fonts: Fonts, answer_colour: str) -> None:
        self._canvas, self._fonts, self._answer_colour = canvas, fonts, answer_colour
        self._document = document  # it numbers glyphs and forms
        self._spelt: dict[object, str] = {}
        self._forms: dict[int, tuple[str, Figure]] = {}  # holding the figure keeps its id in use
        self.form_names: list[str] = []

    def page(self, figure: Figure) -> str:
        if len(self._spelt) > _MOST_REMEMBERED:
            self._spelt.clear()
        operators = [f"1 0 0 1 0 {_n(figure.height / POINT)} cm 1 j 1 J"]
        self._paint(figure, operators, in_form=False)
        return "\n".join(operators)

    def _paint(self, figure: Figure, operators: list[str], in_form: bool) -> None:
        spelt = self._spelt
        for shape in figure.shapes:
            if type(shape) is Placed:
                inner, where = shape[0], shape[1:]
                operators.append(spelt.get(where) or spelt.setdefault(where, _moved(*where)))
                if inner.repeats and not in_form:
                    operators.append((self._forms.get(id(inner)) or self._new_form(inner))[0])
                else:
                    self._paint(inner, operators, in_form)
                operators.append("Q")
            elif type(shape) is Picture:
                self._canvas.addLiteral("\n".join(operators))
                operators.clear()
                x, y, width, height = (value / POINT for value in shape[:4])
                self._canvas.drawImage(_Image(shape.pixels), x, -y - height, width, height)
            else:
                operators.append(spelt.get(shape) or spelt.setdefault(shape, self._spell(shape)))

    def _new_form(self, figure: Figure) -> tuple[str, Figure]:
        name = f"f{len(self._forms)}"
        right, foot = round(figure.width / POINT), round(-figure.height / POINT)
        self._canvas.beginForm(name, -_FORM_BLEED, foot - _FORM_BLEED, right + _FORM_BLEED, _FORM_BLEED)
        operators: list[str] = []
        self._paint(figure, operators, in_form=True)
        self._canvas.addLiteral("\n".join(operators))
        self._canvas.endForm()
        self.form_names.append(name)
        return self._forms.setdefault(id(figure), (f"/{self._document.getXObjectName(name)} Do", figure))

    def _ink(self, role: Role) -> str:
        return (
            self._answer_colour if role in ("answer", "working") else _GREY if role == "guide" else "#000000"
        )

    def _spell(self, shape: Shape) -> str:
        if isinstance(shape, Text):
            return self._text(shape)
        if isinstance(shape, Icon):
            return self._icon(shape)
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
        return " ".join(
            f"{face.font.getSubsetInternalName(subset, self._document)} {_n(size)} Tf <{glyphs.hex()}> Tj"
            for subset, glyphs in face.font.splitString(codes, self._document)
        )

    def _text(self, shape: Text) -> str:
        bold, em = shape.bold or shape.role == "answer", shape.size * POINT
        width = self._fonts.measure(shape.text, bold) * em
        x = shape.x - {"start": 0, "middle": width / 2, "end": width}[shape.anchor]
        baseline = shape.y + em * _CAP_HEIGHT / 2
        operators = [f"BT {_point(x, baseline)} Td"]
        operators += [
            self._run(face, codes, shape.size) for face, codes in self._fonts.runs(shape.text, bold)
        ]
        operators.append("ET")
        if shape.role == "answer" and shape.underline:
            operators.append(f"{_point(x, baseline + em * 0.1)} {_point(width, em * 0.045)} re f")
        colour, text = _rgb(self._ink(shape.role)), " ".join(operators)
        if bold and self._fonts.own:
            # A user's font comes in one weight, so bold is an outline around it.
            return f"q {colour} rg {colour} RG {_n(shape.size / 40)} w 2 Tr {text} Q"
        return text if colour == "0 0 0" else f"q {colour} rg {text} Q"
