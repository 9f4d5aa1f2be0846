"""The task `series`: one bottom cell grows from pyramid to pyramid, and the child predicts the next top."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.problems import Blanks, Problem, ProblemSpec, Puzzle
from worksheets.core.typed import typed_cell, typed_rows
from worksheets.drawing.figures import Figure, stacked
from worksheets.drawing.style import Style
from worksheets.families.interface import BRIEF, Source
from worksheets.puzzles.pyramid.boards import Board, shown, unbroken
from worksheets.puzzles.pyramid.data import Walls
from worksheets.puzzles.pyramid.fillings import Fillings
from worksheets.puzzles.pyramid.investigation import (
    Investigation,
    Row,
    built,
    is_sound,
    refuse_unless_whole,
    weights_of,
)
from worksheets.puzzles.pyramid.options import Options

_SHOWN = 3
_MOST_SHOWN = 5
_STEPS = (1, 2, 3, 4, 5, 10, 20, 50, 100)


@dataclass(frozen=True, slots=True)
class Question:
    bottoms: tuple[Row, ...]

    @property
    def growth(self) -> tuple[int, int]:
        """Which cell grows, and by how much."""
        first, second = self.bottoms[:2]
        return next((n, second[n] - value) for n, value in enumerate(first) if value != second[n])


class _Series(Source[Question]):
    cost = 6
    even_levels = True

    def __init__(self, options: Options, methods: Sequence[str]) -> None:
        self._options, self._methods, self._fillings = options, methods, Fillings(options, 1)

    def propose(self, chance: Chance) -> Question | None:
        """From the pyramid that is to be predicted, which is the largest, backwards."""
        rows = self._options.rows
        if not self._methods or (cells := self._fillings.draw(chance)) is None:
            return None
        last, method = cells[-rows:], chance.pick(self._methods)
        index = chance.pick((0, rows - 1) if method == "end" else range(1, rows - 1))
        steps = {"end": _STEPS, "middle": _STEPS[:1], "middle-steps": _STEPS[1:]}[method]
        if not (steps := tuple(each for each in steps if last[index] - _SHOWN * each >= self._options.min)):
            return None
        step = chance.pick(steps)
        earlier = (last[index] - back * step for back in range(_SHOWN, 0, -1))
        return Question(tuple((*last[:index], value, *last[index + 1 :]) for value in earlier))


class Series(Investigation[Question]):
    name = "series"
    given_type = Question
    methods = ("end", "middle", "middle-steps")

    def rows_of(self, question: Question) -> int:
        return len(question.bottoms[0])

    def method(self, question: Question) -> str:
        index, step = question.growth
        if index in (0, self.rows_of(question) - 1):
            return "end"
        return "middle" if step == 1 else "middle-steps"

    def source(self, options: Options, spec: ProblemSpec) -> Source[Question]:
        return _Series(options, self.methods_at(options, spec))

    def likeness(self, problem: Problem[Question, Walls]) -> Hashable:
        return self.name, problem.answer.walls[-1][0]

    def read(self, text: str, options: Options, task: str | None) -> Puzzle[Question]:
        rows = [[typed_cell(cell) for cell in row] for row in typed_rows(text)]
        if any(None in row for row in rows):
            raise refusal("pyramid.not_a_series", most=_MOST_SHOWN)
        refuse_unless_whole([cell for row in rows for cell in row])
        return Puzzle(self.name, Question(tuple(tuple(int(cell or 0) for cell in row) for row in rows)))

    def validate(self, puzzle: Puzzle[Question]) -> None:
        bottoms = puzzle.given.bottoms
        if not 2 <= len(bottoms) <= _MOST_SHOWN or len(set(map(len, bottoms))) > 1:
            raise refusal("pyramid.not_a_series", most=_MOST_SHOWN)
        self.refuse_rows(len(bottoms[0]))
        refuse_unless_whole([cell for row in bottoms for cell in row])
        change, *others = _changes(bottoms)
        if others or min(change) < 0 or sum(map(bool, change)) != 1:
            raise refusal("pyramid.not_a_series", most=_MOST_SHOWN)

    def answers(self, question: Question) -> list[Walls]:
        (index, step), following = question.growth, list(question.bottoms[-1])
        following[index] += step
        return [Walls(tuple(map(built, (*question.bottoms, following))))]

    def check(self, puzzle: Puzzle[Question], answer: Walls) -> bool:
        bottoms = tuple(wall[-1] for wall in answer.walls)
        return (
            all(is_sound(wall, self.rows_of(puzzle.given)) for wall in answer.walls)
            and bottoms[:-1] == puzzle.given.bottoms
            and len(_changes(bottoms)) == 1
        )

    def blanks(self, puzzle: Puzzle[Question], answer: Walls) -> Blanks:
        return (answer.walls[-1][0][0],)

    def longest(self, question: Question) -> int:
        digits = len(str(max(question.bottoms[-1])))
        return int(10**digits * 2 ** (self.rows_of(question) - 1))

    def widest(self, options: Options, spec: ProblemSpec) -> list[Question]:
        return [Question(tuple((n,) * options.rows for n in range(_SHOWN)))]

    def draw(self, question: Question, board: Board, filling: Blanks, is_key: bool) -> Figure:
        above = len(board.empty) - board.rows
        walls = [
            [*(shown(built(row), "working") if is_key else board.empty)[:above], *shown((row,), "given")]
            for row in question.bottoms
        ]
        following = shown(self.answers(question)[0].walls[-1], "working") if is_key else board.empty
        walls.append([(filling[0] if filling else None, "answer"), *following[1:]])
        return board.walls(walls, [""] * len(question.bottoms) + ["★"])

    def explain(self, question: Question, style: Style) -> list[str]:
        index, step = question.growth
        weight = weights_of(self.rows_of(question))[index]
        *_, last, following = (wall[0][0] for wall in self.answers(question)[0].walls)
        rise = " + ".join([str(step)] * weight) + f" = {weight * step}" * (weight > 1)
        key = "series.end" if weight == 1 else "series.middle"
        return [
            style.say(
                key, step=step, rise=unbroken(rise), sum=unbroken(f"{last} + {weight * step} = {following}")
            )
        ]

    def brief(self, problem: Problem[Question, Walls], options: Options, style: Style) -> Figure:
        *_, last, following = (wall[0][0] for wall in problem.answer.walls)
        told = style.lines([f"★ = {last} + {following - last} = {following}"], BRIEF, "working", bold=True)
        return stacked([super().brief(problem, options, style), told], gap=0.3)


def _changes(bottoms: Sequence[Row]) -> set[Row]:
    return {tuple(b - a for a, b in zip(*pair, strict=True)) for pair in pairwise(bottoms)}


PART = Series()
