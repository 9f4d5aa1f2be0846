"""What the investigations share: a question, pyramids to work in, and lines on which the key explains."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise
from typing import Generic, TypeVar

from worksheets.core.bounds import allows
from worksheets.core.errors import refusal
from worksheets.core.grades import KINDERGARTEN
from worksheets.core.levels import LEVELS, Level
from worksheets.core.numbers import Exact
from worksheets.core.problems import Blanks, Problem, ProblemSpec, Puzzle, Solved
from worksheets.core.typed import cells_text
from worksheets.drawing.figures import Figure, Size, stacked
from worksheets.drawing.style import Style
from worksheets.families.interface import Family, Purpose
from worksheets.puzzles.pyramid import boards
from worksheets.puzzles.pyramid.boards import Board
from worksheets.puzzles.pyramid.check import broken_bounds, obeys_rules
from worksheets.puzzles.pyramid.data import Answer, Given, Walls, WholeCells
from worksheets.puzzles.pyramid.defaults import resolve_options
from worksheets.puzzles.pyramid.fillings import carries_in
from worksheets.puzzles.pyramid.options import LARGEST, Options
from worksheets.puzzles.pyramid.tasks import TASKS
from worksheets.puzzles.pyramid.wall import wall_of

Q = TypeVar("Q")
Row = tuple[int, ...]

_ROOMY_MAX = 50  # numbers to 20 leave three rows few series
_NARROW_MAX = 99  # with which four pyramids of four rows stand side by side


def built(bottom: Sequence[int]) -> WholeCells:
    rows = [tuple(bottom)]
    while len(rows[0]) > 1:
        rows.insert(0, tuple(left + right for left, right in pairwise(rows[0])))
    return tuple(rows)


def weights_of(rows: int) -> list[int]:
    """How many times each bottom cell counts in the top."""
    return wall_of(rows).weights(0)


def is_sound(wall: WholeCells, rows: int) -> bool:
    """By the check of the plain tasks, which shares nothing with `built` or the weights."""
    return obeys_rules(Given("+", tuple((None,) * (row + 1) for row in range(rows))), Answer(wall))


def refuse_unless_whole(numbers: Sequence[object]) -> None:
    if not all(type(each) is int and 0 <= each <= LARGEST for each in numbers):
        raise refusal("pyramid.whole_only", limit=LARGEST)


def refuse_other_kinds(options: Options) -> None:
    names = [name for name in ("decimals", "fractions", "negatives") if getattr(options, name)]
    names += ["operation"] * (options.operation != "+")
    for name in ("min", "top", "bottom", "addends"):
        value = getattr(options, name)
        ends = () if value is None else (value,) if name == "min" else value.ends
        names += [name] * any(type(end) is not int or end < 0 for end in ends)
    if names:
        raise refusal("pyramid.whole_sums", names[0])


class Investigation(Family[Options, Q, Walls], Generic[Q]):
    """A problem's level is that of its method, and one more for each row."""

    tasks = TASKS
    row_counts: tuple[int, ...] = (3, 4)  # the usual one first
    methods: tuple[str, ...]  # from the easiest
    line_count = 3  # to write on

    # What each investigation states, besides `source`, `read`, `validate`, `check` and `blanks`

    @abstractmethod
    def rows_of(self, question: Q) -> int: ...

    @abstractmethod
    def method(self, question: Q) -> str: ...

    @abstractmethod
    def answers(self, question: Q) -> list[Walls]:
        """All that are right."""

    @abstractmethod
    def longest(self, question: Q) -> int:
        """A number as long as any that its cells can need, going only by the lengths of what is printed."""

    @abstractmethod
    def widest(self, options: Options, spec: ProblemSpec) -> Sequence[Q]:
        """Questions that need as much room as any of this spec."""

    @abstractmethod
    def draw(self, question: Q, board: Board, filling: Blanks, is_key: bool) -> Figure:
        """All but the lines to write on. Only a key has working."""

    @abstractmethod
    def explain(self, question: Q, style: Style) -> list[str]: ...

    def methods_for(self, options: Options) -> Sequence[str]:
        """Those that the options allow."""
        return self.methods

    # Choosing problems

    def level(self, method: str, rows: int) -> Level:
        return LEVELS[self.methods.index(method) + rows - 2]

    def methods_at(self, options: Options, spec: ProblemSpec) -> list[str]:
        return [each for each in self.methods_for(options) if self.level(each, options.rows) in spec.levels]

    def resolve_options(self, options: Options, purpose: Purpose[Q, Walls]) -> Options:
        refuse_other_kinds(options)
        options = options.without(*self.task(self.name).ignores)
        if purpose.own:
            return options.changed(max=min(LARGEST, max(self.longest(each.given) for each in purpose.own)))
        options = options.changed(rows=self._rows(options, purpose.specs))
        as_fill = Purpose[Given, Answer](purpose.grade, purpose.country, (ProblemSpec("fill", LEVELS[:1]),))
        resolved = resolve_options(options, as_fill)
        if options.stated("max") or purpose.grade in (KINDERGARTEN, 1):
            return resolved
        if resolved.rows > 3 and not options.stated("min", "top", "bottom", "addends", "carries"):
            return resolved.changed(max=_NARROW_MAX)
        return resolved.changed(max=max(resolved.max, _ROOMY_MAX))

    def _rows(self, options: Options, specs: Sequence[ProblemSpec]) -> int:
        if options.stated("rows"):
            self.refuse_rows(options.rows, "rows")
        sizes = [options.rows] if options.stated("rows") else self.row_counts
        for rows in sizes:
            if all(self.methods_at(options.changed(rows=rows), spec) for spec in specs):
                return rows
        levels = [self.level(method, sizes[0]) for method in self.methods_for(options)]
        raise refusal("pyramid.investigation_levels", task=self.name, rows=sizes[0], levels=levels)

    def refuse_rows(self, rows: int, *path: str) -> None:
        if rows not in self.row_counts:
            fewest, most = min(self.row_counts), max(self.row_counts)
            raise refusal(
                "pyramid.investigation_rows", *path, task=self.name, fewest=fewest, most=most, rows=rows
            )

    def violated_options(self, problem: Problem[Q, Walls], options: Options) -> Iterator[str]:
        rows, walls = self.rows_of(problem.given), problem.answer.walls
        if rows != options.rows:
            yield "rows"
        for wall in walls:
            # The tops of a series differ, so `top` is about the last.
            broken = broken_bounds([*chain(*wall)], rows, options)
            yield from (name for name in broken if name != "top" or wall is walls[-1])
            if options.carries and "carries" not in self.task(self.name).ignores:
                pairs = chain.from_iterable(map(pairwise, wall))
                if not allows(options.carries, sum(carries_in(*pair, options.make_ten) for pair in pairs)):
                    yield "carries"

    def magnitude(self, problem: Problem[Q, Walls]) -> Exact:
        return problem.answer.walls[-1][0][0]

    def skill(self, problem: Problem[Q, Walls], options: Options) -> str:
        return f"{self.name}/{self.method(problem.given)}"

    # Solving

    def solve(self, puzzle: Puzzle[Q], options: Options, limit: int = 2) -> Solved[Walls]:
        refuse_other_kinds(options)
        method, answers = self.method(puzzle.given), self.answers(puzzle.given)
        return Solved(
            "several" if answers[1:] else "unique",
            tuple(answers[:limit]),
            self.level(method, self.rows_of(puzzle.given)),
            measures={"method": method},
            complete=len(answers) <= limit,
        )

    def answer_text(self, puzzle: Puzzle[Q], answer: Walls, style: Style) -> str:
        return " | ".join(map(cells_text, answer.walls))

    # Drawing

    def size(self, options: Options, spec: ProblemSpec, style: Style) -> Size:
        sizes = [self._figure(each, options, style).size for each in self.widest(options, spec)]
        return Size(boards.width_of(style), max(size.height for size in sizes))

    def most_on_a_page(self, options: Options, spec: ProblemSpec, grade: int | None) -> int:
        return 3

    def _figure(
        self, question: Q, options: Options, style: Style, filling: Blanks = (), is_key: bool = False
    ) -> Figure:
        rows = self.rows_of(question)
        work = self.draw(question, Board(rows, options, style), filling, is_key)
        told = (
            [boards.weights_sentence(weights_of(rows), style), *self.explain(question, style)]
            if is_key
            else []
        )
        return stacked(
            [work, boards.lines(style.say(f"{self.name}.why"), self.line_count, told, style)], gap=1
        )

    def figure(
        self, puzzle: Puzzle[Q], options: Options, style: Style, answer: Walls | None = None
    ) -> Figure:
        filling = self.blanks(puzzle, answer) if answer else ()
        return self._figure(puzzle.given, options, style, filling, answer is not None)

    def filled(self, puzzle: Puzzle[Q], options: Options, style: Style, filling: Blanks) -> Figure:
        return self._figure(puzzle.given, options, style, filling)

    def worked(self, problem: Problem[Q, Walls], options: Options, style: Style) -> Figure:
        question, rows = problem.given, self.rows_of(problem.given)
        work = self.draw(
            question, Board(rows, options, style), self.blanks(problem.puzzle, problem.answer), True
        )
        return stacked([work, boards.reasons(rows, self.explain(question, style), style)], gap=2)

    def brief(self, problem: Problem[Q, Walls], options: Options, style: Style) -> Figure:
        return boards.brief([wall for each in self.answers(problem.given) for wall in each.walls], style)

    def caption(self, problem: Problem[Q, Walls], style: Style) -> list[str]:
        return [style.say(f"method.{self.method(problem.given)}")]
