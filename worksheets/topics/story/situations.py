"""What a story's numbers do, whatever it is about."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from worksheets.core.data_files import read_data
from worksheets.core.levels import Level
from worksheets.topics.story.equations import Equation, Term, parsed
from worksheets.topics.story.solving import isolated


@dataclass(frozen=True, eq=False)
class Situation:
    name: str
    task: str
    level: Level
    form: str
    asked: str
    why: str
    idea: str = ""

    @cached_property
    def equation(self) -> Equation:
        return parsed(self.form)

    @cached_property
    def roles(self) -> list[str]:
        """The last is worked out from the others."""
        return list(dict.fromkeys(each for each in self.equation.leaves if isinstance(each, str)))

    @cached_property
    def factors(self) -> set[Term]:
        return {side for each in self.equation.operations if each.sign == "*" for side in each[::2]}

    @cached_property
    def calculation(self) -> Term:
        return isolated(self.equation, self.asked)

    @property
    def is_signed(self) -> bool:
        return self.idea == "negatives"

    @property
    def is_calculated(self) -> bool:
        """Otherwise the child only gives a number its sign."""
        return 0 not in self.equation.numbers


SITUATIONS = {
    name: Situation(name, task, *columns)
    for task, listed in read_data(Path(__file__).with_suffix(".yaml")).items()
    for name, columns in listed.items()
}
