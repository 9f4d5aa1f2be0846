"""What a family of puzzles gives the rest of the program. docs/architecture.md says how to add one."""

import re
from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from worksheets.core.chance import Chance
from worksheets.core.levels import LEVELS, UP_TO_HARD, Level
from worksheets.core.numbers import AsTyped, Exact, Written
from worksheets.core.pasted import in_plain_notation, without_question_number
from worksheets.core.problems import A, Blanks, G, Problem, ProblemSpec, Puzzle, Solved, Task
from worksheets.core.settings import Settings
from worksheets.countries import Country
from worksheets.drawing.figures import Figure, Size
from worksheets.drawing.parts import printed, row, value_text
from worksheets.drawing.style import Style

Opts = TypeVar("Opts", bound=Settings)

BRIEF = 8.0  # the size of type on a compact key, which is never scaled


class Purpose(NamedTuple, Generic[G, A]):
    """What a section is for, from which its defaults follow."""

    grade: int | None
    country: Country
    specs: tuple[ProblemSpec, ...] = ()
    own: tuple[Problem[G, A], ...] = ()  # the teacher's own puzzles, in place of specs
    # A default country must change no problem of the puzzles and drills, since paper and language do not.
    states_country: bool = False


class Rules(NamedTuple):
    """What a section prints once, before its first instruction."""

    text: str = ""
    picture: Figure | None = None


class Source(ABC, Generic[G]):
    """Candidates for one spec. They need not be right: the generator solves, checks and grades each."""

    # The work of making and solving one candidate, in units of about 50 µs. Searches are bounded by it.
    cost: int = 1
    even_levels = False  # a spec's levels get equal shares, and not those in which `propose` gives them
    aims = False  # it has too many answers for samples to find a given one, so it implements `alike`
    worthwhile_share = 0.0  # listing stops once less than this share of what it gives is new

    @abstractmethod
    def propose(self, chance: Chance) -> G | None:
        """A random candidate, or None for a miss. It depends on `chance` alone, never on earlier calls."""

    def propose_graded(self, chance: Chance) -> tuple[G | None, Level | None]:
        """The same with its level, where that is known unsolved. It is then solved only when it is wanted."""
        return self.propose(chance), None

    def alike(self, problem: Problem[G, Any], chance: Chance) -> G | None:
        """For a source that `aims`: a candidate with the answer of a problem of another level."""
        return None

    def everything(self, chance: Chance) -> Iterator[G | None]:
        """Every candidate, with a None for each `cost` of fruitless work.

        End only when nothing is left out, since the end is what proves "impossible" or "all used".
        """
        while True:
            yield self.propose(chance)


class Family(ABC, Generic[Opts, G, A]):
    """Givens (G) and answers (A) are frozen dataclasses of tuples, whose fields are the record's keys.

    A field whose default is None is left out of the record while it is None.
    """

    name: str
    options: type[Opts]
    given_type: type[G]
    answer_type: type[A]
    tasks: tuple[Task, ...]
    typed_example: str  # a puzzle that `read` takes and that can go on a sheet

    common_options: tuple[str, ...] = ()  # those that the browser page shows unfolded
    solve_options: tuple[str, ...] = ()  # those that `read` or `solve` look at
    level_options: tuple[str, ...] = ()  # those that give way to a pupil's level
    levels_change_task = True  # whether a pupil's level or a ramp may, where no task is stated
    variants_tell_answers = False  # as "acute" does
    suits_any_grade = False  # it is the puzzle for a pupil who had everything right and has no next level
    free_corner = False  # the figure's top left corner has room for the problem's number
    groups_digits = True  # false where numbers stand in the cells of a grid
    typed_in_cells = True  # so that a comma may part two numbers

    @property
    def levels(self) -> list[Level]:
        return [level for level in LEVELS if any(level in task.levels for task in self.tasks)]

    def given_type_of(self, task: str) -> type[G]:
        return self.given_type

    @cached_property
    def _tasks_by_name(self) -> dict[str, Task]:
        return {task.name: task for task in self.tasks}

    def task(self, name: str) -> Task:
        return self._tasks_by_name[name]

    # Choosing problems

    def usual(self, options: Opts, task: str | None, purpose: Purpose[G, A]) -> ProblemSpec:
        """What a section with no level gets. Override it where options ask for a task or for expert."""
        chosen = self.task(task) if task else self.tasks[0]
        return ProblemSpec(
            chosen.name, tuple(each for each in chosen.levels if each in UP_TO_HARD) or chosen.levels
        )

    def suits_a_pupil(self, options: Opts, spec: ProblemSpec) -> bool:
        """Whether a pupil's level or a ramp may bring this spec to a section with these stated options."""
        return True

    @abstractmethod
    def resolve_options(self, options: Opts, purpose: Purpose[G, A]) -> Opts:
        """Work out defaults from what the user stated, and refuse settings that plainly clash."""

    def in_order(self, options: Opts, order: str) -> Opts:
        """For a section's `order`, where one problem has numbers of its own to put in order."""
        return options

    def variants(self, options: Opts, spec: ProblemSpec) -> Sequence[str]:
        """Kinds of problem to deal evenly through a section, such as the operations of a drill."""
        return ()

    def for_example(self, options: Opts, spec: ProblemSpec, country: Country) -> tuple[Opts, ProblemSpec]:
        """The resolved options and the spec of a worked example."""
        return options, spec

    @abstractmethod
    def source(self, options: Opts, spec: ProblemSpec) -> Source[G]:
        """Candidates for resolved options. A pupil's level may bring a spec that they were not made for."""

    @abstractmethod
    def violated_options(self, problem: Problem[G, A], options: Opts) -> Iterable[str]:
        """The names of the options that a solved problem does not keep to."""

    def identity(self, problem: Problem[G, A]) -> Hashable:
        """Equal for problems that count as repeats."""
        return problem.task, problem.given

    def likeness(self, problem: Problem[G, A]) -> Hashable:
        """Equal for problems that give each other away, which are kept apart where there is a choice."""
        return problem.answer

    def reversal(self, problem: Problem[G, A]) -> Hashable | None:
        """Equal for problems such as 3 × 4 and 4 × 3, which share a sheet only where there is no choice."""
        return None

    def marks(self, problem: Problem[G, A]) -> int:
        """What a problem adds to the score box."""
        return 0 if self.task(problem.task).blank else 1

    @abstractmethod
    def magnitude(self, problem: Problem[G, A]) -> Exact:
        """How large its numbers are. A ramp that has only one level rises by this."""

    def numbers(self, problem: Problem[G, A]) -> tuple[Exact, ...]:
        """What `order: ascending` sorts by."""
        return (self.magnitude(problem),)

    # What a problem asks and practises

    @abstractmethod
    def blanks(self, puzzle: Puzzle[G], answer: A) -> Blanks:
        """What the child writes or draws as the answer, in reading order. Working is no part of it."""

    def short_answer(self, problem: Problem[G, A]) -> Blanks | None:
        """What an answer bank or a secret's table shows of it. None if it has no one short written answer."""
        blanks = self.blanks(problem.puzzle, problem.answer)
        return blanks if len(blanks) == 1 and not self.task(problem.task).open else None

    def shared_answer(self, problem: Problem[G, A]) -> Hashable:
        """Equal for problems that one key can mark."""
        return problem.puzzle if self.task(problem.task).open else self.blanks(problem.puzzle, problem.answer)

    @abstractmethod
    def skill(self, problem: Problem[G, A], options: Opts) -> str:
        """A name such as `subtract/borrow-across-zero`. Records store it, so it must never change."""

    def is_practised_by(self, problem: Problem[G, A], options: Opts) -> bool:
        """Whether marks for an earlier problem of its task count for a section with these options."""
        return True

    def is_fact(self, problem: Problem[G, A]) -> bool:
        """Whether it is worth setting again, just as it was, to a pupil who missed it."""
        return False

    def has_room_for(self, problem: Problem[G, A], options: Opts) -> bool:
        """Whether an earlier fact can be printed among the problems of a section with these options."""
        return False

    def typed(self, puzzle: Puzzle[G]) -> str | None:
        """The text that `read` turns into this puzzle, for a family whose records have it."""
        return None

    # Solving

    @abstractmethod
    def read(self, text: str, options: Opts, task: str | None) -> Puzzle[G]:
        """A typed puzzle, under options that are not resolved. `text` may be empty."""

    def read_pasted(self, text: str, options: Opts, task: str | None, country: Country) -> Puzzle[G]:
        """What a teacher gives, which may have a question number and the country's own notation."""
        text = in_plain_notation(without_question_number(text), country.notation.point, self.typed_in_cells)
        return self.read(text, options, task)

    @abstractmethod
    def validate(self, puzzle: Puzzle[G]) -> None:
        """Refuse givens from outside, typed or stored, that are misshapen or past the limits."""

    @abstractmethod
    def solve(self, puzzle: Puzzle[G], options: Opts, limit: int = 2) -> Solved[A]:
        """From the givens alone, with up to `limit` answers. Options tell only the rules in force."""

    def solve_typed(self, puzzle: Puzzle[G], options: Opts, limit: int) -> Solved[A]:
        """What the `solve` command reports, where that differs from a sheet's answer."""
        return self.solve(puzzle, options, limit)

    @abstractmethod
    def check(self, puzzle: Puzzle[G], answer: A) -> bool:
        """The printed rules applied to an answer. It shares no logic with `solve`."""

    @abstractmethod
    def answer_text(self, puzzle: Puzzle[G], answer: A, style: Style) -> str:
        """An answer on one line."""

    # Drawing

    def title(self, options: Opts, style: Style) -> str:
        """For a sheet or a section that is given none."""
        return style.say("name")

    def rules(self, options: Opts, tasks: Sequence[str], puzzles: Sequence[Puzzle[G]], style: Style) -> Rules:
        """With no puzzles, which is how room is planned, return the largest that these options can need."""
        return Rules()

    def instruction(self, options: Opts, task: str, style: Style) -> str:
        return style.say("task." + task)

    def check_instruction(self, kind: Literal["bank", "secret"], task: str, style: Style) -> str:
        """What stands over an answer bank or a secret's table."""
        return style.say("self_check." + kind)

    @abstractmethod
    def size(self, options: Opts, spec: ProblemSpec, style: Style) -> Size:
        """The room that the pupil's figure of any such problem needs."""

    def is_bare(self, options: Opts) -> bool:
        """Whether its figures have no boxes where `style.has_boxes` is false, so that they may be smaller."""
        return False

    def most_on_a_page(self, options: Opts, spec: ProblemSpec, grade: int | None) -> int:
        """How many are enough, where a section states no count."""
        return 60

    @abstractmethod
    def figure(self, puzzle: Puzzle[G], options: Opts, style: Style, answer: A | None = None) -> Figure:
        """The problem, and with `answer` the same drawing filled in. Only an open task's may be larger."""

    @abstractmethod
    def filled(self, puzzle: Puzzle[G], options: Opts, style: Style, filling: Blanks) -> Figure:
        """The pupil's figure with a value for each of its blanks, right or wrong, and no working."""

    @abstractmethod
    def worked(self, problem: Problem[G, A], options: Opts, style: Style) -> Figure:
        """The answer with its reasoning, for the `steps` key."""

    def example(self, problem: Problem[G, A], options: Opts, style: Style) -> Figure:
        """A worked example for the pupil's page."""
        return self.figure(problem.puzzle, options, style, problem.answer)

    def explained(self, problem: Problem[G, A], options: Opts, style: Style) -> Figure:
        """An example with its reasoning, for a pupil who has missed the like."""
        return self.worked(problem, options, style)

    def brief(self, problem: Problem[G, A], options: Opts, style: Style) -> Figure:
        """The answer alone, in type of size BRIEF, for the `compact` key."""
        text = self.answer_text(problem.puzzle, problem.answer, style)
        return style.paragraph(text, style.room, BRIEF, "working", bold=True)

    def short_figure(self, answer: Blanks, style: Style) -> Figure:
        """A `short_answer` as the child writes it."""
        [value] = answer
        if isinstance(value, str):
            return printed(value_text(value, style), style)
        if isinstance(value, Written) and value.is_fraction and max(value, -value) > 1:
            return row([AsTyped(value.text), "=", value], style, 1)  # a child may write either
        return printed(value, style)

    def skill_name(self, problem: Problem[G, A], options: Opts, style: Style) -> str:
        """For the teacher. The words for `mental/hold-2` are under `skill.hold-n`."""
        detail = self.skill(problem, options).rpartition("/")[2]
        count = int(found[0]) if (found := re.search(r"\d+", detail)) else 0
        words = style.say("skill." + re.sub(r"\d+", "n", detail), count=count)
        return style.say("skill_name", title=self.skill_title(problem, style), skill=words)

    def skill_title(self, problem: Problem[G, A], style: Style) -> str:
        if problem.task == self.tasks[0].name:
            return style.say("name")
        return style.say("of_task", title=style.say("name"), task=style.say("task_name." + problem.task))

    def caption(self, problem: Problem[G, A], style: Style) -> list[str]:
        """The measures in words, to follow the level on the `steps` key."""
        return [
            style.say(f"measure.{name}", count=value)
            if isinstance(value, int)
            else style.say(f"measure.{name}.{value}")
            for name, value in problem.measures.items()
        ]


AnyFamily = Family[Any, Any, Any]
AnyProblem = Problem[Any, Any]
