"""A chain section's options, and the sizes that each task has without them."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated, NamedTuple

from pydantic import Field

from worksheets.core.bounds import Bound, allows
from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.numbers import read_number
from worksheets.core.problems import ProblemSpec
from worksheets.core.readers import Between, Flag, Whole, scalar
from worksheets.core.settings import Settings
from worksheets.puzzles.chain.data import (
    COLOURS,
    LARGEST_GROUP,
    MOST_DROP,
    MOST_LINKS,
    SHORTCUT_LINKS,
    SMALLEST_GROUP,
    Given,
    Group,
)

WITH_DROP = ("garbage", "estimate")  # the tasks whose page shows a drop bonus


class _GroupSize(Whole):
    def read(self, raw: object) -> int:
        size = read_number(scalar(raw))
        if size in range(SMALLEST_GROUP):
            raise refusal("chain.small_group_option", size=size)
        return super().read(raw)


class Options(Settings):
    links: Annotated[Bound | None, Between(Whole(1, MOST_LINKS))] = Field(
        None, description="Links in a chain, 1 to 19. Default: 2 for starter, 5 for estimate, else 3."
    )
    colours: Annotated[Bound | None, Between(Whole(1, COLOURS))] = Field(
        None,
        description="Colours that pop together in a chain's fullest link, 1 to 5. "
        "Default: 1 for starter and estimate, 2 for easy, else 1-2.",
    )
    group: Annotated[Bound | None, Between(_GroupSize(SMALLEST_GROUP, LARGEST_GROUP))] = Field(
        None, description="Pieces in a group, from 4. Default: 4-6, and 5-8 in a hidden group."
    )
    drop: Annotated[Bound | None, Between(Whole(0, MOST_DROP))] = Field(
        None, description="Drop bonus: points added to the score before dividing by 70. Default: none."
    )
    # None in the records of releases that had no such introduction, whose pages may have no room for one.
    introduce: Annotated[bool | None, Flag()] = Field(
        None,
        description="Popping and sending in pictures, and a worked row, where there is room. Default: true.",
    )


class Scope(NamedTuple):
    """The values that the chains of one task and level are drawn from."""

    links: Sequence[int]
    colours: Sequence[int]  # in the fullest link; empty where the level and the options clash
    sizes: Sequence[int]
    hidden: Sequence[int]
    drops: Sequence[int]
    palette: int

    def largest(self, task: str) -> Given:
        """Givens that take as much room as any."""
        full = tuple(Group(colour, self.sizes[-1]) for colour in range(max(self.colours, default=1)))
        links = (full, *[full[:1]] * (self.links[-1] - 1))
        if task == "compare":
            return Given(chains=(links, links))
        return Given(links, drop=self.drops[-1])


@lru_cache(maxsize=256)
def scope_of(options: Options, task: str, level: Level) -> Scope:
    def stated(bound: Bound | None, *usual: int) -> Sequence[int]:
        return bound.units() if bound else usual

    links, colours = stated(options.links, 2 if level == "starter" else 3), stated(options.colours, 1, 2)
    if task == "estimate":
        links, colours = (SHORTCUT_LINKS,), (1,)
    elif task == "score":
        colours = [count for count in colours if (count == 1) == (level == "starter")]
    return Scope(
        links,
        colours,
        sizes=stated(options.group, 4, 5, 6),
        hidden=stated(options.group, 5, 6, 7, 8),
        drops=stated(options.drop, 0) if task in WITH_DROP else (0,),
        palette=int(options.colours.high) if options.colours else COLOURS,
    )


def scopes_of(options: Options, spec: ProblemSpec) -> list[Scope]:
    """For each of the spec's levels that the options allow."""
    return [scope for level in spec.levels if (scope := scope_of(options, spec.task, level)).colours]


def refuse_clashes(options: Options, spec: ProblemSpec) -> None:
    if spec.task == "estimate":
        for name, needed in (("links", SHORTCUT_LINKS), ("colours", 1)):
            if not allows(getattr(options, name), needed):
                raise refusal("chain.shortcut_option", name)
    if not scopes_of(options, spec):
        raise refusal(f"chain.{spec.levels[0]}_colours", "colours")
