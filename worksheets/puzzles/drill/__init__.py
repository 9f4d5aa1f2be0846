"""Everyday arithmetic: the four operations on a line, in columns or as a grid."""

from collections.abc import Hashable, Iterable, Sequence
from itertools import chain

from worksheets.core.grades import KINDERGARTEN
from worksheets.core.levels import LEVELS, UP_TO_HARD
from worksheets.core.numbers import Exact, is_fraction
from worksheets.core.problems import (
    Blanks,
    Problem,
    ProblemSpec,
    Puzzle,
    Solved,
    Task,
    blanks_among,
    filled_in,
)
from worksheets.countries import Country
from worksheets.drawing.figures import Figure, Size, flowed, stacked, without_working
from worksheets.drawing.parts import row
from worksheets.drawing.style import Style
from worksheets.families.interface import BRIEF, Family, Purpose, Rules, Source
from worksheets.puzzles.drill import drawing, explain, wording
from worksheets.puzzles.drill.check import obeys_rules, violated_options
from worksheets.puzzles.drill.data import Answer, Given
from worksheets.puzzles.drill.defaults import has_one_result, resolve_options, usual_levels
from worksheets.puzzles.drill.digits import magnitude
from worksheets.puzzles.drill.grids import Grids
from worksheets.puzzles.drill.line import remainder_word
from worksheets.puzzles.drill.mistake import TASK as _MISTAKE
from worksheets.puzzles.drill.mistake import drawing as marked
from worksheets.puzzles.drill.mistake.finding import as_calculation, question_of, solve_mistake
from worksheets.puzzles.drill.mistake.settings import read_finished, resolve_mistakes, validate_finished
from worksheets.puzzles.drill.mistake.source import Mistakes, turns
from worksheets.puzzles.drill.options import SOME_CARRIES, Options
from worksheets.puzzles.drill.reach import keeps_to_tables
from worksheets.puzzles.drill.room import own_room
from worksheets.puzzles.drill.skills import operation_of, skill_of
from worksheets.puzzles.drill.solve import solve
from worksheets.puzzles.drill.source import Drills
from worksheets.puzzles.drill.spaces import variants
from worksheets.puzzles.drill.typed import read_drill, validate

_TASK = "calculate"
_MOST_ON_A_PAGE = {"line": 30, "stack": 100, "column": 20, "grid": 6}
_MOST_IF_SLOW = 20  # up to grade 1, or with numbers too long to work in the head
_MOST_MISTAKES = 12
_LONG_NUMBER = 4  # digits
_EXAMPLE_CELLS = 3


def _plain(problem: Problem[Given, Answer]) -> Problem[Given, Answer]:
    return as_calculation(problem) if problem.task == _MISTAKE else problem


class Drill(Family[Options, Given, Answer]):
    name = "drill"
    options = Options
    given_type = Given
    answer_type = Answer
    tasks = (Task(_TASK, LEVELS), Task(_MISTAKE, UP_TO_HARD))  # a level alone always takes the first
    typed_example = "7 + _ = 12"
    common_options = ("operation", "form", "max")
    solve_options = (
        "tables",
        "make_ten",
        "remainder",
        "round_to",
        "decimals",
        "fractions",
        "reduce",
        "negatives",
    )
    level_options = ("carries", "blank")
    typed_in_cells = False

    def usual(self, options: Options, task: str | None, purpose: Purpose[Given, Answer]) -> ProblemSpec:
        return (
            ProblemSpec(task, UP_TO_HARD) if task == _MISTAKE else ProblemSpec(_TASK, usual_levels(options))
        )

    def suits_a_pupil(self, options: Options, spec: ProblemSpec) -> bool:
        """Number bonds that asked for their result would have the same answer every time."""
        return spec.task == _MISTAKE or spec.levels == ("expert",) or not has_one_result(options)

    def resolve_options(self, options: Options, purpose: Purpose[Given, Answer]) -> Options:
        if _MISTAKE in [each.task for each in purpose.own or purpose.specs]:
            return resolve_mistakes(options, purpose)
        return resolve_options(options, purpose)

    def in_order(self, options: Options, order: str) -> Options:
        is_sorted = options.form == "grid" and order in ("ascending", "descending")
        return options.changed(edges=order) if is_sorted else options

    def variants(self, options: Options, spec: ProblemSpec) -> Sequence[str]:
        return turns(options, spec) if spec.task == _MISTAKE else variants(options, spec)

    def for_example(
        self, options: Options, spec: ProblemSpec, country: Country
    ) -> tuple[Options, ProblemSpec]:
        if options.form == "grid":
            options = options.changed(across=min(options.across or 1, _EXAMPLE_CELLS), down=1)
        limits = (options.left, options.right, options.result, options.max, options.tables, options.carries)
        is_free = spec.levels == UP_TO_HARD and all(each is None for each in limits)
        can_carry = options.adds or not keeps_to_tables(options, "*")
        if options.form == "column" and "/" not in options.operation and is_free and can_carry:
            # Without a carry, an example would not show where one is written.
            options = options.changed(carries=SOME_CARRIES)
        return options, spec

    def source(self, options: Options, spec: ProblemSpec) -> Source[Given]:
        if spec.task == _MISTAKE:
            return Mistakes(options, spec)
        return Grids(options, spec) if options.form == "grid" else Drills(options, spec)

    def violated_options(self, problem: Problem[Given, Answer], options: Options) -> Iterable[str]:
        return violated_options(_plain(problem), options)

    def identity(self, problem: Problem[Given, Answer]) -> Hashable:
        """One calculation is a repeat however it is finished."""
        return _plain(problem).given

    def likeness(self, problem: Problem[Given, Answer]) -> Hashable:
        given, answer = _plain(problem).given, problem.answer
        if answer.cells:
            return answer
        # With the blank's place, or the place that has the most answers would be asked for the most.
        found = [each if told is None else None for told, each in zip(given.terms, answer.terms, strict=True)]
        return *found, answer.remainder

    def reversal(self, problem: Problem[Given, Answer]) -> Hashable | None:
        operations, operands = problem.given.operations, problem.answer.operands
        return (operations, *sorted(operands)) if operands and operations in (("+",), ("*",)) else None

    def marks(self, problem: Problem[Given, Answer]) -> int:
        return sum(map(len, problem.answer.cells or ())) or 1

    def magnitude(self, problem: Problem[Given, Answer]) -> Exact:
        numbers = [*_plain(problem).given.shown, *problem.answer.terms]
        if any(map(is_fraction, numbers)):
            return max(each.denominator for each in numbers)
        return max(map(magnitude, numbers))

    def numbers(self, problem: Problem[Given, Answer]) -> tuple[Exact, ...]:
        """As a table is recited: 7 × 1, 7 × 2, and 7 ÷ 7, 14 ÷ 7."""
        terms = problem.answer.terms
        return (terms[1:] if problem.given.operations == ("/",) else terms) or (self.magnitude(problem),)

    def blanks(self, puzzle: Puzzle[Given], answer: Answer) -> Blanks:
        if puzzle.task == _MISTAKE:
            return marked.blanks_of(puzzle.given, answer)
        if answer.cells:
            return tuple(chain(*answer.cells))
        given = puzzle.given
        return blanks_among((*given.terms, given.remainder), (*answer.terms, answer.remainder))

    def short_answer(self, problem: Problem[Given, Answer]) -> Blanks | None:
        """A quotient with its remainder counts as one."""
        is_short = problem.task != _MISTAKE and not problem.answer.cells
        return self.blanks(problem.puzzle, problem.answer) if is_short else None

    def short_figure(self, answer: Blanks, style: Style) -> Figure:
        if len(answer) == 1:
            return super().short_figure(answer, style)
        word, size = remainder_word(style)
        return row([answer[0], style.lines([word], size, "given"), answer[1]], style, 1)

    def skill(self, problem: Problem[Given, Answer], options: Options) -> str:
        if problem.task == _MISTAKE:
            return f"{_MISTAKE}/{operation_of(problem.given)}/{problem.measures['mistake']}"
        return skill_of(problem, options)

    def skill_name(self, problem: Problem[Given, Answer], options: Options, style: Style) -> str:
        if problem.task != _MISTAKE:
            return super().skill_name(problem, options, style)
        slip = problem.measures["mistake"]
        words = style.say("verdict.right" if slip == "none" else f"slip.{slip}")
        return style.say("skill_name", title=self.skill_title(problem, style), skill=words)

    def skill_title(self, problem: Problem[Given, Answer], style: Style) -> str:
        title = style.say("title.plain." + wording.named(problem.given.operations))
        is_plain = problem.task != _MISTAKE
        return (
            title if is_plain else style.say("of_task", title=title, task=style.say("task_name." + _MISTAKE))
        )

    def is_practised_by(self, problem: Problem[Given, Answer], options: Options) -> bool:
        """The same operation, on the same kind of number."""
        numbers = [*problem.given.shown, *problem.answer.terms]
        has_fractions, is_whole = (
            any(map(is_fraction, numbers)),
            all(isinstance(each, int) for each in numbers),
        )
        is_like = has_fractions == bool(options.fractions) and (
            is_whole or has_fractions or options.decimals or options.round_to
        )
        return bool(is_like) and set(problem.given.operations) <= set(options.operation)

    def is_fact(self, problem: Problem[Given, Answer]) -> bool:
        return problem.task == _TASK and problem.given.form != "grid"

    def has_room_for(self, problem: Problem[Given, Answer], options: Options) -> bool:
        room = zip(own_room(problem, options.decimals), options.digits, strict=True)
        return (
            problem.given.form == options.form
            and len(problem.given.operations) == options.terms - 1
            and set(wording.asked_of_own([problem])) <= set(options.asked)
            and all(need <= has for need, has in room)
        )

    def read(self, text: str, options: Options, task: str | None) -> Puzzle[Given]:
        if task == _MISTAKE:
            return Puzzle(task, read_finished(text, options))
        return Puzzle(_TASK, read_drill(text, options))

    def validate(self, puzzle: Puzzle[Given]) -> None:
        (validate_finished if puzzle.task == _MISTAKE else validate)(puzzle.given)

    def solve(self, puzzle: Puzzle[Given], options: Options, limit: int = 2) -> Solved[Answer]:
        if puzzle.task == _MISTAKE:
            return solve_mistake(puzzle.given, options)
        return solve(puzzle.given, options, limit)

    def check(self, puzzle: Puzzle[Given], answer: Answer) -> bool:
        return obeys_rules(question_of(puzzle.given) if puzzle.task == _MISTAKE else puzzle.given, answer)

    def answer_text(self, puzzle: Puzzle[Given], answer: Answer, style: Style) -> str:
        return explain.equation_text(puzzle.given, answer, style)

    def title(self, options: Options, style: Style) -> str:
        return wording.title(options, style)

    def rules(
        self, options: Options, tasks: Sequence[str], puzzles: Sequence[Puzzle[Given]], style: Style
    ) -> Rules:
        if _MISTAKE not in tasks:
            return Rules()
        return Rules(marked.promise([each.given for each in puzzles], options, style))

    def instruction(self, options: Options, task: str, style: Style) -> str:
        return wording.instruction(options, style)

    def size(self, options: Options, spec: ProblemSpec, style: Style) -> Size:
        return (marked.size if spec.task == _MISTAKE else drawing.size)(options, spec, style)

    def is_bare(self, options: Options) -> bool:
        return options.form in ("line", "stack") and _MISTAKE not in options.asked

    def most_on_a_page(self, options: Options, spec: ProblemSpec, grade: int | None) -> int:
        most = _MOST_MISTAKES if spec.task == _MISTAKE else _MOST_ON_A_PAGE[options.form]
        return (
            min(most, _MOST_IF_SLOW)
            if grade in (KINDERGARTEN, 1) or max(options.digits) >= _LONG_NUMBER
            else most
        )

    def figure(
        self, puzzle: Puzzle[Given], options: Options, style: Style, answer: Answer | None = None
    ) -> Figure:
        if puzzle.task == _MISTAKE:
            return marked.figure(
                puzzle.given, options, style, marked.blanks_of(puzzle.given, answer) if answer else ()
            )
        return drawing.figure(puzzle.given, options, style, answer)

    def filled(self, puzzle: Puzzle[Given], options: Options, style: Style, filling: Blanks) -> Figure:
        if puzzle.task == _MISTAKE:
            return without_working(marked.figure(puzzle.given, options, style, filling))
        given, values = puzzle.given, iter(filling)
        if given.form == "grid":
            empty = [None] * len(given.top or ())
            answer = Answer(cells=tuple(filled_in(empty, values) for _ in given.side or ()))
        else:
            *operands, result, remainder = filled_in((*given.terms, given.remainder), values)
            answer = Answer(tuple(operands), result, remainder)
        return without_working(drawing.figure(given, options, style, answer))

    def worked(self, problem: Problem[Given, Answer], options: Options, style: Style) -> Figure:
        if problem.task == _MISTAKE:
            return self.figure(problem.puzzle, options, style, problem.answer)
        given = problem.given
        filled = drawing.figure(given, options.changed(working=0), style, problem.answer)
        is_written_out = given.form in ("column", "grid") and not given.hides_operand
        pieces = [] if is_written_out else explain.working(given, options, style)
        if not pieces:
            return filled
        if any(map(is_fraction, problem.answer.terms)):
            pieces = [flowed(pieces, min(style.room, max(filled.width, 70)), gap=1.5)]
        return stacked([filled, stacked(pieces, gap=0)], gap=1)

    def brief(self, problem: Problem[Given, Answer], options: Options, style: Style) -> Figure:
        if problem.task == _MISTAKE:
            return marked.brief(problem.given, problem.answer, options, style)
        if problem.answer.cells:
            return drawing.brief_grid(problem.given, problem.answer, style)
        text = explain.blanks_text(problem.given, problem.answer, options, style)
        return style.lines([text], BRIEF, "working", bold=True)

    def caption(self, problem: Problem[Given, Answer], style: Style) -> list[str]:
        signs, count = set(problem.given.operations), problem.measures["carries"]
        if problem.given.form == "grid" or not (count or signs <= {"+", "-"}):
            return []
        name = "borrows" if signs == {"-"} else "carries" if signs <= {"+", "*"} else "both"
        return [style.say("measure." + name, count=count)]


FAMILY = Drill()
