"""The parts of an investigation's figure: rows of pyramids, sentences, and lines to write on."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from math import ceil, floor

from worksheets.core.numbers import Number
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
from worksheets.drawing.parts import padded, printed
from worksheets.drawing.ruled import PITCH, ruled
from worksheets.drawing.style import Style
from worksheets.puzzles.pyramid import drawing
from worksheets.puzzles.pyramid.data import Answer, Given, WholeCells
from worksheets.puzzles.pyramid.options import Options
from worksheets.puzzles.pyramid.wall import wall_of

_WIDEST = 260.0
# A figure is not told the height of its page. A5, B5 and A4 have at least these widths and heights.
_PAGES = ((0, 128.0), (150, 165.0), (175, 198.0))
_AROUND_WALLS = 31.0  # the height of the questions and the answer's box
_NOTE = 9.0  # and of the words over bottom rows that stand alone
_CORNER, _BRIEF_CORNER = 9.0, 4.0  # where the page puts the problem's number
_GAP = 2.5
_WIDEST_CELL = 15.0
_AIR = 0.92  # the share of its place that a pyramid takes, where its numbers allow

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

    def across(self, count: int) -> int:
        return even_columns(count, int((self.width + _GAP) / (self.rows * self._tightest + _GAP)))

    def whole_ones(self, count: int, line_count: int) -> int:
        """How many of these pyramids a page of this width has height for, if the rest are bottom rows."""
        across, scale = self.across(count), self.style.scale
        _, height = max((each for each in _PAGES if each[0] <= self.width * scale), default=_PAGES[0])
        spare = (
            height / scale
            - _AROUND_WALLS
            - _lines_on(line_count, self.style) * PITCH
            - ceil(count / across) * (BOX + _GAP)
        )
        upper_rows = (self.rows - 1) * BOX
        if spare >= ceil(count / across) * upper_rows:
            return count
        return across * max(1, int((spare - _NOTE) / upper_rows))

    def walls(
        self,
        walls: Sequence[Shown],
        labels: Sequence[str] = (),
        across: int = 0,
        captions: Sequence[str] = (),
    ) -> Figure:
        """In even rows across the whole width. A label stands left of a top, and a caption underneath."""
        across = across or self.across(len(walls))
        place = (self.width + _GAP) / across - _GAP
        cell = Size(max(self._tightest, min(_WIDEST_CELL, _AIR * place / self.rows)), BOX)
        drawn = [self._wall(each, cell) for each in walls]
        for n, label in enumerate(labels):
            text = Text((drawn[n].width - cell.width) / 2 - 1, BOX / 2, label, LABEL, "hint", "end")
            drawn[n] = replace(drawn[n], shapes=(*drawn[n].shapes, text)) if label else drawn[n]
        for n, caption in enumerate(captions):
            drawn[n] = stacked([drawn[n], self.style.lines([caption], SMALLEST)], 0, "middle")
        places = [padded(each, place, "middle") for each in drawn]
        return stacked((beside(places[at : at + across], _GAP) for at in range(0, len(places), across)), _GAP)

    def _wall(self, cells: Shown, cell: Size) -> Figure:
        """A whole pyramid, or its bottom row alone."""
        frame, centres = drawing.frame_of(self.rows, cell, "blank")
        if len(cells) == self.rows:
            centres = [(x, BOX / 2) for x, _ in centres[-self.rows :]]
            frame = Figure(
                frame.width, BOX, tuple(Box(x - cell.width / 2, 0, *cell, "blank") for x, _ in centres)
            )
        shapes: list[Shape] = [Placed(frame)]
        for (x, y), (value, role) in zip(centres, cells, strict=True):
            if value is not None:
                number = printed(value, self.style, role)
                shapes.append(Placed(number, x - number.width / 2, y - number.height / 2))
        return Figure(frame.width, frame.height, tuple(shapes))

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


def _lines_on(wanted: int, style: Style) -> int:
    """Pages smaller than A4 have height for only two."""
    return wanted if width_of(style) * style.scale >= _PAGES[-1][0] else 2


def lines(question: str, count: int, told: Sequence[str], style: Style) -> Figure:
    """A question, and ruled lines that do not depend on what a key writes on them."""
    width = width_of(style)
    count, text = _lines_on(count, style), _running(told)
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
    cells: list[tuple[Number | None, Role]] = [(weight, "working") for weight in chain(*weights)]
    picture = drawing.small(cells, rows, Size(8, 6), LABEL, style)
    picture = replace(picture, shapes=tuple(_times(each, style) for each in picture.shapes))
    sentences = [style.say("weights.picture"), weights_sentence(weights[-1], style), _running(told)]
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
    walls_in_rows = flowed(small, style.room - _BRIEF_CORNER, 2)
    return padded(walls_in_rows, walls_in_rows.width + _BRIEF_CORNER)
