"""The candidates of a topic's task, from its list or its samples."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import chain
from typing import Any

from worksheets.core.chance import Chance
from worksheets.core.errors import Refusal
from worksheets.core.levels import Level
from worksheets.families.interface import Source
from worksheets.families.task import AnyTask, TopicOptions

_TRIES = 10  # samples to a proposal
_SAMPLE_COST, _WORTHWHILE_SHARE = 12, 0.05
_PROPOSALS = 60  # that measure a level's figures, or show that it can be made


class Questions(Source[Any]):
    even_levels = True

    def __init__(
        self, task: AnyTask, options: TopicOptions, levels: Sequence[Level], variant: str = ""
    ) -> None:
        self._task, self._options, self._variant = task, options, variant
        self._lists = _listed(task, options)
        self.cost = task.cost
        if self._lists is None:
            self.cost, self.worthwhile_share = max(task.cost, _SAMPLE_COST), _WORTHWHILE_SHARE
        else:
            self._lists = {
                level: list(filter(self._is_variant, self._lists.get(level, ()))) for level in levels
            }
        self._levels = [level for level in levels if self._lists is None or self._lists[level]]

    def _is_variant(self, question: object) -> bool:
        return not self._variant or self._task.variant(question) == self._variant

    def propose(self, chance: Chance) -> Any:
        if not self._levels:
            return None
        task, options, level = self._task, self._options, chance.pick(self._levels)
        if self._lists is not None:
            return chance.pick(self._lists[level])
        sample = partial(task.sample_of, self._variant) if self._variant else task.sample
        for _ in range(_TRIES):
            question = sample(options, level, chance)
            if (
                question
                and self._is_variant(question)
                and _fits(task, question, options)
                and _is_at(level, task, question)
            ):
                return question
        return None

    def everything(self, chance: Chance) -> Iterator[Any]:
        if self._lists is None:
            return super().everything(chance)
        return iter(chance.shuffled(chain(*self._lists.values())))


def typical(task: AnyTask, options: TopicOptions, levels: Sequence[Level]) -> list[Any]:
    """Some questions of each level that can be made, the same for every seed."""
    return [question for level in levels for question in _typical(task, options, level)]


@lru_cache(maxsize=256)
def _typical(task: AnyTask, options: TopicOptions, level: Level) -> list[Any]:
    source, chance = Questions(task, options, [level]), Chance("typical")
    return list(dict.fromkeys(filter(None, (source.propose(chance) for _ in range(_PROPOSALS)))))


def _is_at(level: Level, task: AnyTask, question: object) -> bool:
    """A sample need not have an answer, and only one that has can be graded."""
    try:
        task.answer(question)
    except Refusal:
        return False
    return task.level(question) == level


def _fits(task: AnyTask, question: object, options: TopicOptions) -> bool:
    return not any(task.violated(question, options))


@lru_cache(maxsize=32)
def _listed(task: AnyTask, options: TopicOptions) -> dict[Level, list[Any]] | None:
    if (questions := task.questions(options)) is None:
        return None
    lists: dict[Level, list[Any]] = {}
    for question in questions:
        if _fits(task, question, options):
            lists.setdefault(task.level(question), []).append(question)
    return lists
