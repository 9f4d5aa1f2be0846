"""A sheet's sections as blocks: a heading, rules and an instruction over a run of like problems."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby
from typing import Any, NamedTuple

from worksheets.core.problems import Puzzle
from worksheets.drawing.figures import Figure, Size
from worksheets.page.context import GUTTER, PageContext, View
from worksheets.page.flow import Outline
from worksheets.page.intros import Introducer
from worksheets.sheets import SectionSpec

EXAMPLE_LABEL = 5.5  # the height of the word above a worked example
_WIDE_EXAMPLE = 1.15  # times the problems' width, from which an example has a row of its own


class Item(NamedTuple):
    task: str
    size: Size
    figure: Figure | None = None  # None while room is being planned
    is_example: bool = False


class SectionItems(NamedTuple):
    """One section's problems, drawn or only measured."""

    position: int
    section: SectionSpec
    items: Sequence[Item]
    puzzles: Sequence[Puzzle[Any]] = ()


@dataclass
class Block:
    section: int
    intro: Figure
    gutter: float
    items: list[Item] = field(default_factory=list)

    @property
    def outline(self) -> Outline:
        label = EXAMPLE_LABEL if self.items[0].is_example else 0
        return Outline(
            self.section, self.intro.height + label, self.gutter, tuple([item.size for item in self.items])
        )


def blocks_of(sections: Sequence[SectionItems], context: PageContext, view: View) -> list[Block]:
    introducer = Introducer(context, is_mixed=len({each.section.family for each in sections}) > 1)
    blocks: list[Block] = []
    for position, section, items, puzzles in sections:
        family, gutter = section.family, 0 if section.family.free_corner else GUTTER
        runs = [list(run) for _, run in groupby(items, key=lambda item: item.task)]
        tasks = [run[0].task for run in runs]
        # A key has the example only where it is the same page as the sheet.
        if section.example and (view == "sheet" or (view == "filled" and not family.task(tasks[0]).open)):
            example = _example(section, context)
            runs[0].insert(0, Item(tasks[0], example.size, example, is_example=True))
        for (first, *others), intro in zip(runs, introducer.intros(section, tasks, puzzles), strict=True):
            # A section that adds nothing to the one before goes on in its rows.
            if intro.height or first.is_example or not _is_like(blocks[-1].items[-1], first):
                blocks.append(Block(position, intro, gutter))
            blocks[-1].items.append(first)
            if first.is_example and first.size.width > _WIDE_EXAMPLE * max(each.size.width for each in items):
                blocks.append(Block(position, Figure(0, 0), gutter))
            blocks[-1].items += others
    return blocks


def _is_like(first: Item, second: Item) -> bool:
    return all(0.8 < a / b < 1.25 for a, b in zip(first.size, second.size, strict=True))


@lru_cache(maxsize=64)
def _example(section: SectionSpec, context: PageContext) -> Figure:
    assert section.example
    return section.family.example(section.example, section.example_options, context.style(section.family))
