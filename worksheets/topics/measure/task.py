"""What the tasks share whose questions have units."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from typing import TypeVar

from worksheets.core.errors import Refusal, message
from worksheets.families.task import TopicTask
from worksheets.topics.measure.options import Group, Groups, Options, usable_groups

Q = TypeVar("Q")
CHOOSING_UNITS = ("quantity", "units", "system")


class UnitsTask(TopicTask[Options, Q]):
    """A task whose questions each use one of its `groups` of units."""

    uses: tuple[str, ...] = CHOOSING_UNITS
    groups: Groups

    @abstractmethod
    def units(self, question: Q) -> Group: ...

    def resolve(self, options: Options, own: Sequence[Q]) -> Options:
        if not own and not usable_groups(options, self.groups):
            stated = [name for name in CHOOSING_UNITS if getattr(options, name)]
            known = list(dict.fromkeys(" + ".join(each) for each in self.groups))
            raise Refusal([message("measure.no_units", *stated[:1], task=self.name, known=known)])
        return options

    def violated(self, question: Q, options: Options) -> Iterator[str]:
        return options.violated_by(self.units(question))
