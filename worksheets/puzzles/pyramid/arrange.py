"""The task `arrange`: order the bottom row for the largest top, the smallest or a given one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, permutations
from operator import mul

from worksheets.core.bounds import Bound, allows
from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.problems import Blanks, Problem, ProblemSpec, Puzzle
from worksheets.core.typed import typed_cell, typed_rows
from worksheets.countries import Country
from worksheets.drawing.figures import Box, Figure, beside, stacked
from worksheets.drawing.parts import framed, printed
from worksheets.drawing.style import Style
from worksheets.families.interface import Purpose, Source
from worksheets.puzzles.pyramid.boards import Board, Shown, shown, unbroken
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
from worksheets.puzzles.pyramid.options import EXTREMES, LARGEST, Goal, Options

_CARD = 8.0
_PYRAMIDS = 3  # one for the answer, and the others to try things in where a row has room


@dataclass(frozen=True, slots=True)
class Question:
    numbers: Row
    goal: int | str  # a top, or one of `EXTREMES`


def _by_top(numbers: Row) -> dict[int, list[Row]]:
    """Every bottom row of these numbers, in order, under its top."""
    weights, found = weights_of(len(numbers)), dict[int, list[Row]]()
    for top, row in sorted({(sum(map(mul, row, weights)), row) for row in permutations(numbers)}):
        found.setdefault(top, []).append(row)
    return found


def _top(question: Question) -> int:
    if isinstance(question.goal, int):
        return question.goal
    return (max if question.goal == "largest" else min)(_by_top(question.numbers))


class _Hands(Source[Question]):
    """`variant` is an extreme, or "top"."""

    cost = 10
    even_levels = True

    def __init__(self, options: Options, variant: str) -> None:
        self._options, self._variant, self._fillings = options, variant, Fillings(options, 1)

    def _goals(self, numbers: Row) -> Sequence[int | str]:
        if self._variant != "top":
            return [self._variant] if self._variant else []
        if self._options.goal is not None:
            return [self._options.goal]
        # Beside the extremes of the same numbers, one of those tops would be an answer in print.
        tops = list(_by_top(numbers))
        return (tops[1:-1] if self._options.numbers else []) or tops

    def propose(self, chance: Chance) -> Question | None:
        options = self._options
        if options.numbers:
            goals = self._goals(options.numbers)
            return Question(options.numbers, chance.pick(goals)) if goals else None
        cells = self._fillings.draw(chance)
        if cells is None or len(numbers := tuple(sorted(set(cells[-options.rows :])))) < options.rows:
            return None
        return (
            Question(numbers, cells[0] if self._variant == "top" else self._variant)
            if self._variant
            else None
        )

    def everything(self, chance: Chance) -> Iterator[Question | None]:
        if numbers := self._options.numbers:
            return (Question(numbers, goal) for goal in self._goals(numbers))
        return super().everything(chance)


class Arrange(Investigation[Question]):
    name = "arrange"
    given_type = Question
    methods = ("extreme", "target")
    line_count = 2

    def rows_of(self, question: Question) -> int:
        return len(question.numbers)

    def method(self, question: Question) -> str:
        return self.methods[isinstance(question.goal, int)]

    def methods_for(self, options: Options) -> Sequence[str]:
        return self.methods if options.goal is None else [self.methods[isinstance(options.goal, int)]]

    def resolve_options(self, options: Options, purpose: Purpose[Question, Walls]) -> Options:
        if purpose.own:
            return super().resolve_options(options, purpose)
        if numbers := options.numbers:
            _refuse_unless_possible(
                Question(numbers, EXTREMES[0] if options.goal is None else options.goal), "numbers"
            )
            if options.stated("rows") and options.rows != len(numbers):
                raise refusal("settings_clash", "rows", other="numbers")
            reach = {"min": min(numbers), "max": min(LARGEST, max(_by_top(numbers)))}
            unstated = {name: value for name, value in reach.items() if not options.stated(name)}
            options = options.changed(rows=len(numbers), **unstated)
        if not isinstance(goal := options.goal, int):
            return super().resolve_options(options, purpose)
        if not allows(options.top, goal):
            raise refusal("settings_clash", "top", other="goal")
        resolved = super().resolve_options(options, purpose)
        least = min(_by_top(tuple(int(resolved.min) + n for n in range(resolved.rows))))
        if goal < least and not numbers:
            raise refusal("pyramid.top_too_small", "goal", rows=resolved.rows, least=least)
        # Other orders of the numbers make larger tops than the goal.
        most = resolved.max if options.stated("max") else max(resolved.max, min(LARGEST, 2 * goal))
        return resolved.changed(top=Bound(goal, goal), max=most)

    def variants(self, options: Options, spec: ProblemSpec) -> list[str]:
        extremes = [each for each in EXTREMES if options.goal in (None, each)]
        names = {"extreme": extremes, "target": ["top"]}
        return [name for method in self.methods_at(options, spec) for name in names[method]]

    def for_example(
        self, options: Options, spec: ProblemSpec, country: Country
    ) -> tuple[Options, ProblemSpec]:
        """An example with the section's own numbers would show its answers, so it takes others."""
        if not options.numbers:
            return options, spec
        shift = 1 if max(options.numbers) < LARGEST // 8 else -min(1, *options.numbers)
        goal = (
            options.goal + shift * 2 ** (options.rows - 1) if isinstance(options.goal, int) else options.goal
        )
        other = Options.model_construct(numbers=tuple(each + shift for each in options.numbers), goal=goal)
        return self.resolve_options(other, Purpose(None, country, (spec,))), spec

    def source(self, options: Options, spec: ProblemSpec) -> Source[Question]:
        return _Hands(options, spec.variant)

    def violated_options(self, problem: Problem[Question, Walls], options: Options) -> Iterator[str]:
        yield from super().violated_options(problem, options)
        question = problem.given
        if max(_by_top(question.numbers)) > options.max:  # the child may try any order
            yield "max"
        if options.numbers and sorted(options.numbers) != sorted(question.numbers):
            yield "numbers"
        if options.goal not in (None, question.goal):
            yield "goal"

    def most_on_a_page(self, options: Options, spec: ProblemSpec, grade: int | None) -> int:
        if not options.numbers:
            return super().most_on_a_page(options, spec, grade)
        return 1 if options.goal is not None else 3

    def read(self, text: str, options: Options, task: str | None) -> Puzzle[Question]:
        """`3 5 8; largest` or `3 5 8; 21`. Without a goal, it has the section's."""
        cells, *rest = typed_rows(text)
        goal = Goal().read(" ".join(chain(*rest))) if rest else options.goal
        if goal is None:
            raise refusal("pyramid.no_goal")
        numbers = [typed_cell(cell) for cell in cells]
        refuse_unless_whole(numbers)
        return Puzzle(self.name, Question(tuple(int(each or 0) for each in numbers), goal))

    def validate(self, puzzle: Puzzle[Question]) -> None:
        refuse_unless_whole(puzzle.given.numbers)
        _refuse_unless_possible(puzzle.given)

    def answers(self, question: Question) -> list[Walls]:
        return [Walls((built(row),)) for row in _by_top(question.numbers)[_top(question)]]

    def check(self, puzzle: Puzzle[Question], answer: Walls) -> bool:
        """An order is the best if no other, added up row by row, beats it."""
        question, [wall] = puzzle.given, answer.walls
        if not is_sound(wall, len(question.numbers)) or sorted(wall[-1]) != sorted(question.numbers):
            return False
        tops = [built(row)[0][0] for row in permutations(question.numbers)]
        return wall[0][0] == {"largest": max(tops), "smallest": min(tops)}.get(
            str(question.goal), question.goal
        )

    def blanks(self, puzzle: Puzzle[Question], answer: Walls) -> Blanks:
        return tuple(chain(*answer.walls[0]))[isinstance(puzzle.given.goal, int) :]

    def longest(self, question: Question) -> int:
        return int((10 ** len(str(max(question.numbers))) - 1) * 2 ** (len(question.numbers) - 1))

    def widest(self, options: Options, spec: ProblemSpec) -> list[Question]:
        most = int(options.max)
        return [Question((most,) * options.rows, goal) for goal in (*EXTREMES, most)]

    def draw(self, question: Question, board: Board, filling: Blanks, is_key: bool) -> Figure:
        style, goal = board.style, question.goal
        told: Shown = [(goal, "given")] if isinstance(goal, int) else []
        final = [*told, *([(value, "answer") for value in filling] or board.empty[len(told) :])]
        trials: list[Shown] = [board.empty] * max(1, board.across(_PYRAMIDS) - 1)
        if is_key:
            others = [rows[0] for top, rows in _by_top(question.numbers).items() if top != _top(question)]
            tried = [*dict.fromkeys((others[0], others[-1]))][: len(trials)]
            trials[: len(tried)] = [shown(built(row), "working") for row in tried]
        labels = [style.say("arrange.try")] * len(trials) + [style.say("arrange.answer")]
        asked = style.say("arrange.goal." + (goal if isinstance(goal, str) else "top"), top=goal)
        walls = board.walls([*trials, final], captions=labels)
        return stacked([board.question(_cards(question.numbers, style), asked), walls], 3)

    def explain(self, question: Question, style: Style) -> list[str]:
        rows, top = len(question.numbers), _top(question)
        bottoms = _by_top(question.numbers)[top]
        terms = (
            str(value)
            for value, weight in zip(bottoms[0], weights_of(rows), strict=True)
            for _ in range(weight)
        )
        if isinstance(question.goal, str):
            told = style.say(
                f"arrange.{question.goal}.rows_{rows}", sum=unbroken(f"{' + '.join(terms)} = {top}")
            )
        else:
            once = sum(question.numbers)
            rest = unbroken(f"{top} {style.sign('-')} {once} = {top - once}")
            half = unbroken(f"{top - once} {style.sign('/')} 2 = {sum(bottoms[0][1:-1])}")
            told = style.say(f"arrange.target.rows_{rows}", once=once, rest=rest, half=half)
        listed = f" {style.say('arrange.or')} ".join(
            unbroken(f"({', '.join(map(str, row))})") for row in bottoms
        )
        return [told, style.say("arrange.right", rows=listed)]


def _refuse_unless_possible(question: Question, *path: str) -> None:
    if len(question.numbers) not in Arrange.row_counts or len(set(question.numbers)) == 1:
        raise refusal("pyramid.number_count", *path)
    tops = list(_by_top(question.numbers))
    if question.goal not in (*EXTREMES, *tops):
        raise refusal("pyramid.goal_out_of_reach", *path, goal=question.goal, tops=tops)


def _cards(numbers: Row, style: Style) -> Figure:
    width = max(_CARD, *(style.number_width(each) + 3 for each in numbers))
    card = Figure(width, _CARD, (Box(0, 0, width, _CARD, radius=1.5),))
    return beside((framed(card, printed(each, style)) for each in numbers), 1.5)


PART = Arrange()
