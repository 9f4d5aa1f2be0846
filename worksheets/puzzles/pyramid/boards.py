"""The parts of an investigation's figure: rows of pyramids, sentences, and lines to write on."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from math import ceil, floor

from worksheets.core.problems import Value
from worksheets.drawing.figures import (
    BOX,
    LABEL,
    SMALLEST,
    Box,
    Figure,
    Placed,
    Role,
    Shape,
    Size,
    Text,
    beside,
    even_columns,
    flowed,
    scaled,
    stacked,
)
from worksheets.drawing.parts import printed
from worksheets.drawing.ruled import PITCH, ruled
from worksheets.drawing.style import Style
from worksheets.puzzles.pyramid import drawing
from worksheets.puzzles.pyramid.data import Answer, Given, WholeCells
from worksheets.puzzles.pyramid.options import Options
from worksheets.puzzles.pyramid.wall import wall_of

_WIDEST = 180.0
_CORNER = 9.0  # where the page puts the problem's number
_GAP = 2.5
_WIDEST_CELL = 15.0
_AIR = 0.92  # the share of its place that a pyramid takes, where its numbers allow
_CAPTION = 4.6
_SMALL_PAGE = 165.0  # the printed width below which there is height for only two lines
_BOLD_FRAME = 0.8

Shown = Sequence[tuple[Value | None, Role]]  # for each cell from the top


def width_of(style: Style) -> float:
    return min(style.room, _WIDEST)


def unbroken(text: str) -> str:
    return text.replace(" ", "\N{NO-BREAK SPACE}")


def shown(wall: WholeCells, role: Role) -> list[tuple[Value | None, Role]]:
    return [(value, role) for value in chain(*wall)]


class Board:
    """Lays out pyramids of one size. Cells are as wide as `options.max` needs, whatever they hold."""

    def __init__(self, rows: int, options: Options, style: Style) -> None:
        self.rows, self.style, self.width = rows, style, width_of(style)
        self.empty: Shown = [(None, "given")] * wall_of(rows).size
        self._tightest = max(BOX, style.number_width(floor(options.max)) + 1.2)

    def walls(self, walls: Sequence[Shown], captions: Sequence[str] = (), starred: bool = False) -> Figure:
        """In even rows across the whole width. A star marks the top of the last."""
        across = even_columns(len(walls), int((self.width + _GAP) / (self.rows * self._tightest + _GAP)))
        place = (self.width + _GAP) / across - _GAP
        cell = Size(max(self._tightest, min(_WIDEST_CELL, _AIR * place / self.rows)), BOX)
        frame, centres = drawing.frame_of(self.rows, cell, "blank")
        pitch = frame.height + _CAPTION * bool(captions) + 2
        shapes: list[Shape] = []
        for n, cells in enumerate(walls):
            inside: list[Shape] = [Placed(frame)]
            for (x, y), (value, role) in zip(centres, cells, strict=True):
                if value is not None:
                    number = printed(value, self.style, role)
                    inside.append(Placed(number, x - number.width / 2, y - number.height / 2))
            if captions and captions[n]:
                inside.append(Text(frame.width / 2, frame.height + 2.8, captions[n], SMALLEST, "hint"))
            if starred and n == len(walls) - 1:
                left = centres[0][0] - cell.width / 2
                inside += [
                    Box(left, 0, *cell, "blank", _BOLD_FRAME),
                    Text(left - 2.6, BOX / 2, "★", LABEL, "hint"),
                ]
            x = n % across * (place + _GAP) + max(0, place - frame.width) / 2
            shapes.append(Placed(Figure(frame.width, frame.height, tuple(inside)), x, n // across * pitch))
        return Figure(max(self.width, frame.width), ceil(len(walls) / across) * pitch - 2, tuple(shapes))

    def question(self, *parts: str | Figure) -> Figure:
        """Words and figures that run on from the problem's number."""
        room = self.width - _CORNER
        drawn = [
            self.style.paragraph(each, room, LABEL, "given") if isinstance(each, str) else each
            for each in parts
        ]
        words = beside(drawn, _GAP, "middle")
        words = words if words.width <= room else stacked(drawn, 0.5)
        return Figure(self.width, max(words.height, _CORNER - 2), (Placed(words, _CORNER),))


def weights_sentence(weights: Sequence[int], style: Style) -> str:
    return style.say(f"weights.rows_{len(weights)}")


def lines(question: str, count: int, told: Sequence[str], style: Style) -> Figure:
    """A question, and ruled lines that do not depend on what a key writes on them."""
    width = width_of(style)
    count, text = count if width * style.scale >= _SMALL_PAGE else 2, _running(told)
    asked = style.paragraph(question, width, LABEL, "given")
    for size in (LABEL, LABEL - 1, SMALLEST):
        wrapped = style.wrap(text, width, size) if told else []
        if len(wrapped) <= count:
            return stacked(
                [asked, ruled(count, [style.lines([each], size, "working") for each in wrapped], width)], 0
            )
    # It is too long for the lines, so it takes their place.
    words = style.paragraph(text, width, SMALLEST, "working")
    words = scaled(words, min(1, count * PITCH / words.height))
    return stacked([asked, Figure(width, count * PITCH, (Placed(words),))], 0)


def _running(sentences: Sequence[str]) -> str:
    return " ".join(sentences).replace("。 ", "。")


def reasons(rows: int, told: Sequence[str], style: Style) -> Figure:
    """The explanation, beside a pyramid that shows how many times each cell counts in the top."""
    weights = [wall_of(row + 1).weights(0) for row in range(rows)]
    cells = [(weight, "working") for weight in chain(*weights)]
    picture = drawing.small(cells, rows, Size(8, 6), LABEL, style)
    picture = replace(picture, shapes=tuple(_times(each, style) for each in picture.shapes))
    sentences = [style.say("weights.picture"), weights_sentence(weights[-1], style), *told]
    width = width_of(style) - picture.width - _GAP
    return beside(
        [picture, stacked((style.paragraph(each, width, LABEL - 1, "working") for each in sentences), 0)],
        _GAP,
        "middle",
    )


def _times(shape: Shape, style: Style) -> Shape:
    return (
        shape._replace(text=style.say("weights.times", count=shape.text))
        if isinstance(shape, Text)
        else shape
    )


def brief(walls: Sequence[WholeCells], style: Style) -> Figure:
    small = (drawing.brief(Given("+", wall), Answer(wall), style) for wall in walls)
    return flowed(small, style.room, 2)
