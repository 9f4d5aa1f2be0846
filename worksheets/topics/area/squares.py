"""Find an area by counting squares: one by one, in rows and columns, or with halves."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, ClassVar

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.numbers import Exact, as_decimal
from worksheets.core.problems import Blanks
from worksheets.core.readers import Choice, Flag, Several, Whole
from worksheets.drawing.figures import LABEL, Figure, beside, stacked
from worksheets.drawing.parts import value_text
from worksheets.drawing.style import Style
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.area.answering import answer_row, unit_text, with_unit
from worksheets.topics.area.cells import COLUMNS, EMPTY, HALVES, ROWS, WHOLE, grid_figure, one_cell, pieces_of
from worksheets.topics.area.options import Options
from worksheets.topics.area.question import UNITS, Row
from worksheets.topics.area.sketch import enclosed

_MOST = 12
_FEW = 10
_LEVELS: dict[str, Level] = {
    "few": "starter",
    "many": "easy",
    "rows-and-columns": "easy",
    "partition": "medium",
    "halves": "hard",
}


@dataclass(frozen=True, slots=True)
class Question:
    cells: Annotated[tuple[str, ...] | None, Several(Row(WHOLE + EMPTY + HALVES, _MOST), most=_MOST)] = None
    rows: Annotated[int | None, Whole(1, _MOST)] = None
    columns: Annotated[int | None, Whole(1, _MOST)] = None
    partition: Annotated[bool, Flag()] = False  # the child draws the rows and columns
    unit: Annotated[str | None, Choice(*UNITS)] = None


def _cells(question: Question) -> Sequence[str]:
    return question.cells or [WHOLE * (question.columns or 0)] * (question.rows or 0)


def _some_cells(chance: Chance, width: int, height: int, halves: int) -> tuple[str, ...]:
    """Each row overlaps the one above it, and halves are cut from corners that stick out."""
    grid: dict[tuple[int, int], str] = {}
    left, right = 0, width
    for y in range(height):
        start = chance.between(0, min(right - 1, width // 2 - 1))
        left, right = start, chance.between(max(left + 1, start + 2, width // 2), width)
        grid |= {(x, y): WHOLE for x in range(left, right)}
    for x, y in chance.shuffled(grid) if halves else ():
        for name, (across, down) in zip(HALVES, ((1, 1), (-1, 1), (-1, -1), (1, -1)), strict=True):
            is_free = (x + across, y) not in grid and (x, y + down) not in grid
            if halves and is_free and grid.get((x - across, y)) == grid.get((x, y - down)) == WHOLE:
                grid[x, y], halves = name, halves - 1
    first = min(x for x, _ in grid)
    rows = ("".join(grid.get((x, y), EMPTY) for x in range(first, width)) for y in range(height))
    return tuple(row.rstrip(EMPTY) for row in rows)


class Squares(TopicTask[Options, Question]):
    name = "squares"
    question = Question
    levels: ClassVar = {
        "starter": "",
        "easy": "counting_squares",
        "medium": "equal_groups",
        "hard": "area_of_rectangles",
    }
    uses = ("unit",)
    most_on_a_page = 12

    def sample(self, options: Options, level: Level, chance: Chance) -> Question | None:
        skill = chance.pick([each for each, its_level in _LEVELS.items() if its_level == level])
        return self.sample_of(skill, options, level, chance)

    def sample_of(self, variant: str, options: Options, level: Level, chance: Chance) -> Question | None:
        if _LEVELS[variant] != level:
            return None
        unit = chance.pick(options.counted_units("area_of_rectangles"))
        most = ROWS - (not options.has_met("equal_groups"))
        if variant in ("rows-and-columns", "partition"):
            columns = chance.between(2, COLUMNS if options.has_met("area_of_rectangles") else ROWS)
            return Question(None, chance.between(2, most), columns, variant == "partition", unit)
        if level == "starter":
            return Question(_some_cells(chance, chance.between(3, 5), chance.between(2, 3), 0), unit=unit)
        halves = chance.pick((2, 4, 4, 6)) if level == "hard" else 0
        cells = _some_cells(chance, chance.between(4, COLUMNS), chance.between(3, most), halves)
        question = Question(cells, unit=unit)
        return None if self._counts(question)[1] % 2 else question

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        if options.unit and question.unit not in options.unit:
            yield "unit"

    def variant(self, question: Question) -> str:
        return self.skill(question)

    def _counts(self, question: Question) -> tuple[int, int]:
        text = "".join(_cells(question))
        return text.count(WHOLE), sum(map(text.count, HALVES))

    def answer(self, question: Question) -> Blanks:
        wholes, halves = self._counts(question)
        if not wholes + halves or (
            question.cells and (question.rows or question.columns or question.partition)
        ):
            raise refusal("area.no_squares")
        return (as_decimal(wholes + Fraction(halves, 2)),)

    def check(self, question: Question, answer: Blanks) -> bool:
        return answer == (Fraction(sum(map(enclosed, pieces_of(_cells(question))))),)

    def level(self, question: Question) -> Level:
        return _LEVELS[self.skill(question)]

    def skill(self, question: Question) -> str:
        if not question.cells:
            return "partition" if question.partition else "rows-and-columns"
        wholes, halves = self._counts(question)
        return "halves" if halves else "few" if wholes <= _FEW else "many"

    def magnitude(self, question: Question) -> Exact:
        return self._counts(question)[0]

    def instruction(self, options: Options, style: Style) -> str:
        has_unit = options.counted_units("area_of_rectangles") != (None,) and not options.is_own
        return style.say("task.area" if has_unit else "task.squares")

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        unit, hints = self._unit(question, style), []
        if question.partition:
            hints.append(style.lines([style.say("hint.partition")], LABEL - 1))
        if self._counts(question)[1]:
            halves = [one_cell("d"), style.lines(["+"]), one_cell("c"), style.lines(["="]), one_cell(WHOLE)]
            hints.append(beside(halves, 1.2, "middle"))
        if question.unit:
            size = style.lines([style.say("hint.unit", area=with_unit("1", unit, style))], LABEL - 1)
            hints.append(beside([one_cell(WHOLE), size], 1.2, "middle"))
        parts = [
            grid_figure(_cells(question), question.partition, bool(filling)),
            *hints,
            answer_row("", filling[0], unit, 15, style),
        ]
        return stacked(parts, 1.5 if hints else 3, "middle")

    def _unit(self, question: Question, style: Style) -> str:
        return unit_text(question.unit, "area", style) if question.unit else style.say("squares")

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        (wholes, halves), [total] = self._counts(question), self.answer(question)
        if not question.cells:
            addition = " + ".join([str(question.columns)] * (question.rows or 0))
            return [
                style.say("why.rows", count=question.rows, columns=question.columns),
                f"{addition} = {total}",
            ]
        if halves:
            made = style.written(as_decimal(Fraction(halves, 2)))
            return [style.say("why.halves"), f"{wholes} + {made} = {value_text(total, style)}"]
        addition = " + ".join(str(row.count(WHOLE)) for row in question.cells)
        return [style.say("why.row_by_row"), f"{addition} = {total}"]

    def answer_text(self, question: Question, answer: Blanks, options: Options, style: Style) -> str:
        return with_unit(value_text(answer[0], style), self._unit(question, style), style)
