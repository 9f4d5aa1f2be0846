"""Bar models, drawn from a story's equation. Lengths are in proportion, but no part is too short to label."""

from collections.abc import Callable
from typing import NamedTuple

from worksheets.core.numbers import Exact, Number
from worksheets.drawing.figures import LABEL, THIN, Box, Figure, Line, Placed, Shape, rule
from worksheets.drawing.phrases import GAP
from worksheets.drawing.sentences import stacked_line
from worksheets.drawing.style import Style
from worksheets.topics.story.equations import Operation, Term
from worksheets.topics.story.grammar import languages
from worksheets.topics.story.question import Question
from worksheets.topics.story.situations import SITUATIONS
from worksheets.words.japanese import for_grade

_THICKNESS, _SHORTEST, _WIDEST, _BRACE = 6.5, 0.13, 120.0, 2.4
_MOST_CELLS, _MOST_PARTS = 10, 3
_COMPARISONS = ("difference-", "bigger-", "smaller-")
_TIMES = ("times-bigger", "times-smaller", "times-factor")
_NOT_AMOUNTS = ("groups", "times", "speed")


class Part(NamedTuple):
    """Equal cells. Where their number is unknown or large, one cell stands for them all."""

    size: Number | str
    cells: int | str
    length: Exact


Sides = tuple[list[Part], list[Part]]


def sides_of(question: Question, size_first: bool) -> Sides | None:
    """Two rows of parts that are equally long, the plainer first. None if the story has no such picture."""
    equation, answer = question.tree, question.answer
    left, right, ending = equation
    if isinstance(left, Operation) and left.sign == "/" and isinstance(right, str) and not ending:
        left, right = (
            Operation(*((left.right, "*", right) if size_first else (right, "*", left.right))),
            left.left,
        )
    if ending or question.about in ("signed", "percent") or min([*equation.numbers, answer]) <= 0:
        return None
    sides: Sides = ([], [])

    def add(term: Term, side: int) -> bool:
        if isinstance(term, Operation) and term.sign in "+-":
            return add(term.left, side) and add(term.right, side ^ (term.sign == "-"))
        count, sign, size = term if isinstance(term, Operation) else (1, "*", term)
        if size_first and isinstance(term, Operation):
            count, size = size, count
        if sign != "*" or isinstance(size, Operation) or not isinstance(count, int | str):
            return False
        length = (answer if isinstance(size, str) else size) * (answer if isinstance(count, str) else count)
        sides[side].append(Part(size, count, length))
        return True

    if not (add(left, 0) and add(right, 1)) or max(map(len, sides)) > _MOST_PARTS:
        return None
    above, below = sorted(sides, key=lambda parts: (any(each.cells != 1 for each in parts), len(parts)))
    return (above, below) if all(each.cells == 1 for each in above) else None


def bar_model(question: Question, sides: Sides, width: float, style: Style) -> Figure:
    width, situation = min(width, _WIDEST), question.situation or ""
    pen = _Pen(style, question.tree.kind == "fractions", _unit_of(question, style))
    above, below = sides
    lower = pen.thickness + 1.5
    if situation.startswith(_COMPARISONS) and len(below) == 2:
        roles = SITUATIONS[situation].roles
        in_order = below if roles.index("small") < roles.index("gap") else below[::-1]
        (small, left, right), (gap, _, _) = _laid_out(in_order, width)
        pen.cell(above[0].size, 0, width, 0)
        pen.cell(small.size, left, right, lower)
        pen.cell(gap.size, right, width, lower, is_gap=True)
        return Figure(width, lower + pen.thickness, tuple(pen.shapes))
    if situation in _TIMES:
        pen.cell(below[0].size, 0, _cell_width(below[0], width), 0)
        pen.cells(below[0]._replace(size=""), 0, width, lower, label_count=False)
        pen.brace(above[0].size, 0, width, lower + pen.thickness + 0.6, 1)
        return Figure(width, lower + pen.thickness + _BRACE + pen.label_height, tuple(pen.shapes))
    top = pen.label_height + _BRACE
    for part, left, right in _laid_out(above, width):
        pen.brace(part.size, left, right, top - 0.6, -1)
    for part, left, right in _laid_out(below, width):
        pen.cells(part, left, right, top)
    return Figure(width, top + pen.thickness, tuple(pen.shapes))


def _unit_of(question: Question, style: Style) -> Callable[[Number | None], str]:
    """`□` with any unit that the bars' amounts bear. It is the answer's, so that must be such an amount."""
    code = style.say("stories_in")
    language = languages().get(code)
    unit = next((each.unit for each in question.tellings if each.language == code), None)
    is_amount = question.situation and SITUATIONS[question.situation].asked not in _NOT_AMOUNTS
    if not (language and language.has_units_on_bars and unit and is_amount):
        return lambda _: GAP
    return lambda number: for_grade(language.counted(unit.removeprefix(GAP), number), style.grade)


def _laid_out(parts: list[Part], width: float) -> list[tuple[Part, float, float]]:
    whole = sum(each.length for each in parts)
    shares = [max(float(each.length / whole), _SHORTEST * (1 if each.cells == 1 else 5)) for each in parts]
    edges = [width * sum(shares[:n]) / sum(shares) for n in range(len(parts) + 1)]
    return list(zip(parts, edges, edges[1:], strict=False))


def _is_drawn_out(part: Part) -> bool:
    return isinstance(part.cells, int) and part.cells <= _MOST_CELLS


def _cell_width(part: Part, width: float) -> float:
    """That of a cell among an unknown number says nothing of how many there are."""
    return width / int(part.cells) if _is_drawn_out(part) else width * 0.22


class _Pen:
    def __init__(self, style: Style, has_fractions: bool, unit: Callable[[Number | None], str]) -> None:
        self._style, self._unit = style, unit
        self.shapes: list[Shape] = []
        self.label_height = 9.5 if has_fractions else 5.6
        self.thickness = max(_THICKNESS, self.label_height)

    def label(self, text: str, left: float, right: float, y: float) -> None:
        figure = stacked_line(text, self._style, LABEL, "hint")
        scale = min(1, (right - left - 0.6) / max(figure.width, 1))
        x = (left + right - figure.width * scale) / 2
        self.shapes.append(Placed(figure, x, y - figure.height * scale / 2, scale))

    def _text(self, value: Number | str) -> str:
        return (
            value and self._style.say("bar.unknown") if isinstance(value, str) else self._style.written(value)
        )

    def _amount(self, value: Number | str) -> str:
        text = self._text(value)
        return text and self._unit(None if isinstance(value, str) else value).replace(GAP, text)

    def cell(self, value: Number | str, left: float, right: float, y: float, is_gap: bool = False) -> None:
        fill = "" if is_gap or (value and isinstance(value, str)) else "tint"
        self.shapes.append(Box(left, y, right - left, self.thickness, "hint", fill=fill, dashed=is_gap))
        self.label(self._amount(value), left, right, y + self.thickness / 2)

    def cells(self, part: Part, left: float, right: float, y: float, label_count: bool = True) -> None:
        width = _cell_width(part, right - left)
        for n in range(int(part.cells) if _is_drawn_out(part) else 1):
            self.cell(part.size, left + n * width, left + (n + 1) * width, y)
        if not _is_drawn_out(part):
            self.cell("", left + width, right, y, is_gap=True)
            words = self._style.say(
                "bar.groups" if label_count else "bar.times", count=self._text(part.cells)
            )
            self.label(words, left + width, right, y + self.thickness / 2)

    def brace(self, value: Number | str, left: float, right: float, y: float, way: int) -> None:
        far, middle = y + way * (_BRACE - 0.6), (left + right) / 2
        ends = ((left, y), (left + 1.5, far), (right - 1.5, far), (right, y))
        self.shapes += [Line(ends, "hint", THIN * 1.5), rule(middle, far, middle, far + way * 0.6, "hint")]
        self.label(self._amount(value), left, right, far + way * (self.label_height / 2 + 0.4))
