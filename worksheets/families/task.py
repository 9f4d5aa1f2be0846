"""What one task of a topic states. `topic.py` makes a whole family of such tasks."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import fields
from fractions import Fraction
from itertools import chain
from typing import Annotated, Any, ClassVar, Generic, TypeVar, cast

from pydantic import Field

from worksheets.core.chance import Chance
from worksheets.core.grades import GRADES
from worksheets.core.levels import Level
from worksheets.core.numbers import Exact
from worksheets.core.numerals import KINDS, kind_of
from worksheets.core.problems import Blanks, Value
from worksheets.core.readers import Choice, Flag, FreeText, Whole
from worksheets.core.settings import Settings
from worksheets.countries import COUNTRIES, Country, country_named
from worksheets.drawing.figures import Figure
from worksheets.drawing.parts import value_text
from worksheets.drawing.style import Style

Q = TypeVar("Q")

_UNGRADED_MAX = 100


class TopicOptions(Settings):
    """A topic's options add their own fields to these, which tell a task whom it is for."""

    derived: ClassVar[tuple[str, ...]] = ("for_country", "for_grade", "for_task", "is_own")
    for_country: Annotated[str, Choice(*COUNTRIES)] = Field(
        "england", description="Whose curriculum it suits."
    )
    for_grade: Annotated[int | None, Whole(GRADES[0], GRADES[-1])] = Field(
        None, description="The grade that it suits."
    )
    for_task: Annotated[str | None, FreeText(100)] = Field(None, description="The task, if it has only one.")
    is_own: Annotated[bool, Flag()] = Field(False, description="The problems are the teacher's own.")

    @property
    def country(self) -> Country:
        return country_named(self.for_country)

    def has_met(self, idea: str) -> bool:
        """`idea` is a key of `taught` in the countries' files."""
        return self.country.has_met(idea, self.for_grade)

    def usual_largest(self, most: int) -> int:
        """The grade's largest number, if that is not over `most`."""
        grade = self.for_grade
        return min(most, _UNGRADED_MAX if grade is None else self.country.largest_number[grade])

    def usual_kinds(self, steps: Sequence[str] | None, only_whole: bool) -> tuple[str, ...]:
        """The kinds of number that the steps are, or else those that the grade has met."""
        if steps:
            return tuple(dict.fromkeys(kind_of([each]) for each in steps))
        if only_whole or self.for_grade is None:
            return KINDS[:1]
        return (KINDS[0], *filter(self.has_met, KINDS[1:]))


TaskOptions = TypeVar("TaskOptions", bound=TopicOptions)


class Filling:
    """What is written in a figure's blanks. On the pupil's page it is false, and None at every index."""

    def __init__(self, values: Blanks = ()) -> None:
        self.values = values

    def __bool__(self) -> bool:
        return bool(self.values)

    def __getitem__(self, index: int) -> Value | None:
        return self.values[index] if index < len(self.values) else None


class TopicTask(ABC, Generic[TaskOptions, Q]):
    """Q is a frozen dataclass of all that the page tells the pupil, with a `Reader` annotating each field.

    The readers give the question its limits and its typed form, `hour=3 minute=25`.
    """

    name: str
    question: type[Q]
    # Each level, with the idea that a grade must have met to get it unasked, or "" if any grade may.
    levels: ClassVar[Mapping[Level, str]]
    uses: tuple[str, ...] = ()  # the options that have an effect on it
    open = False  # several answers are right, and the page says so
    true_size = False  # the child lays a ruler or a protractor on a part that `at_true_size` wraps
    most_on_a_page = 20
    cost = 4  # of one candidate, in the units of `Source.cost`

    # Its questions: `questions` lists them, or where there are thousands, `sample` draws one.

    def resolve(self, options: TaskOptions, own: Sequence[Q]) -> TaskOptions:
        """Defaults, for the grade or the teacher's `own` questions. Refuse settings that plainly clash."""
        return options

    def questions(self, options: TaskOptions) -> Iterable[Q] | None:
        return None

    def sample(self, options: TaskOptions, level: Level, chance: Chance) -> Q | None:
        """One that is likely to be at `level`. If it is not, or violates an option, it is passed over."""
        raise NotImplementedError(f"the task {self.name} needs `questions` or `sample`")

    def sample_of(self, variant: str, options: TaskOptions, level: Level, chance: Chance) -> Q | None:
        """Aims at one variant, for a task with so many that chance would be slow to find it."""
        return self.sample(options, level, chance)

    def violated(self, question: Q, options: TaskOptions) -> Iterable[str]:
        """The names of the options that it does not keep to."""
        return ()

    def variant(self, question: Q) -> str:
        """Names one of a few kinds of question, such as the operations, which a section deals evenly."""
        return ""

    def likeness(self, question: Q, answer: Blanks) -> Hashable:
        """What a page avoids repeating. Not a sign or a choice, or a child could guess the next."""
        is_choice = all(isinstance(each, str) and not any(map(str.isdigit, each)) for each in answer)
        return question if is_choice else answer

    # Their mathematics

    @abstractmethod
    def answer(self, question: Q) -> Blanks:
        """In reading order. Refuse a question with no answer, with `several=True` if it has many."""

    @abstractmethod
    def check(self, question: Q, answer: Blanks) -> bool:
        """By another way than `answer` takes."""

    @abstractmethod
    def level(self, question: Q) -> Level: ...

    @abstractmethod
    def skill(self, question: Q) -> str:
        """Records store it, so it must never change. Its words are `skill.TASK.NAME`."""

    def is_short(self, question: Q) -> bool:
        """False where a lone blank is drawn, or is not written as its value, so no bank can list it."""
        return True

    def magnitude(self, question: Q) -> Exact:
        """How large its numbers are, for a ramp. Return 0 where a larger number is no harder."""
        values = (getattr(question, each.name) for each in fields(cast(Any, question)))
        numbers = chain.from_iterable(each if isinstance(each, tuple) else [each] for each in values)
        return max((max(each, -each) for each in numbers if isinstance(each, int | Fraction)), default=0)

    # Their typed form, where it is not that of their fields

    def read(self, text: str) -> Q | None:
        """None for text that is not in this task's form. Signs and digits are plain by now."""
        return None

    def typed(self, question: Q) -> str | None:
        return None

    # Their drawing

    def title(self, options: TaskOptions, style: Style) -> str:
        return style.say("title." + self.name)

    def instruction(self, options: TaskOptions, style: Style) -> str:
        return style.say("task." + self.name)

    @abstractmethod
    def draw(self, question: Q, options: TaskOptions, style: Style, filling: Filling) -> Figure:
        """At one size whatever the filling, which may be wrong. Working is drawn only beside a filling."""

    @abstractmethod
    def explain(self, question: Q, options: TaskOptions, style: Style) -> Sequence[str | Figure]:
        """The way to the answer as a teacher would tell it, for the `steps` key and the worked example.

        In text, each `3/4` is printed stacked.
        """

    def answer_text(self, question: Q, answer: Blanks, options: TaskOptions, style: Style) -> str:
        """On one line, for the compact key and `solve`."""
        return "; ".join(value_text(value, style) for value in answer)


AnyTask = TopicTask[Any, Any]
