"""A sheet's sections as blocks: a heading, rules and an instruction over a run of like problems."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import accumulate, groupby
from typing import Any, NamedTuple

from worksheets.core.problems import Puzzle
from worksheets.drawing.figures import Figure, Size, rule, scaled, stacked
from worksheets.families.interface import AnyProblem
from worksheets.page.context import PageContext, View
from worksheets.page.flow import Outline
from worksheets.page.intros import Introducer
from worksheets.page.self_checks import self_checks
from worksheets.sheets import SectionSpec

EXAMPLE_LABEL = 5.5  # the height of the word above a worked example
_NOTHING = Figure(0, 0)
_LINE_PITCH = 9.0  # of ruled lines
_WIDE_EXAMPLE = 1.15  # times the problems' width, from which an example has a row of its own


class Item(NamedTuple):
    task: str
    size: Size
    figure: Figure | None = None  # None while room is being planned
    is_example: bool = False
    true_size: bool = False


class SectionItems(NamedTuple):
    """One section's problems, drawn or only measured."""

    position: int
    section: SectionSpec
    items: Sequence[Item]
    puzzles: Sequence[Puzzle[Any]] = ()
    solved: Sequence[AnyProblem] = ()  # on a key


@dataclass
class Block:
    section: int
    intro: Figure
    gutter: float
    items: list[Item] = field(default_factory=list)
    outro: Figure = _NOTHING

    @property
    def outline(self) -> Outline:
        has_example, sizes = self.items[0].is_example, tuple([item.size for item in self.items])
        intro = self.intro.height + EXAMPLE_LABEL * has_example
        true_size = any(item.true_size for item in self.items)
        return Outline(self.section, intro, self.gutter, sizes, self.outro.height, has_example, true_size)


def blocks_of(
    sections: Sequence[SectionItems], context: PageContext, view: View, is_shuffled: bool = False
) -> list[Block]:
    introducer = Introducer(context, [each.section for each in sections])
    blocks: list[Block] = []
    seen: set[SectionSpec] = set()
    is_shuffled = is_shuffled or len({each.section for each in sections}) < len(sections)
    firsts = accumulate((len(each.items) for each in sections), initial=1)
    for (position, section, items, puzzles, solved), number in zip(sections, firsts, strict=False):
        if section in seen:  # its problems are shuffled among another section's
            blocks[-1].items += items
            continue
        seen.add(section)
        family, gutter = section.family, context.gutter(section.family)
        runs = [list(run) for _, run in groupby(items, key=lambda item: item.task)]
        checks = self_checks(section, items[0].task, number, solved, context)
        tasks = [run[0].task for run in runs]
        # A key has the example only where it is the same page as the sheet.
        if section.example and (view == "sheet" or (view == "filled" and not family.task(tasks[0]).open)):
            example = _example(section, context)
            runs[0].insert(0, Item(tasks[0], example.size, example, True, items[0].true_size))
        for (first, *others), intro in zip(runs, introducer.intros(section, tasks, puzzles), strict=True):
            # A section that adds nothing to the one before goes on in its rows.
            starts_anew = intro.height or first.is_example or blocks[-1].outro.height or checks
            if starts_anew or not (is_shuffled or _is_like(blocks[-1].items[-1], first)):
                blocks.append(Block(position, intro, gutter))
            blocks[-1].items.append(first)
            if first.is_example and first.size.width > _WIDE_EXAMPLE * max(each.size.width for each in items):
                blocks.append(Block(position, _NOTHING, gutter))
            blocks[-1].items += others
        lines = [_ruled_lines(section.lines, context)] if section.lines and view != "steps" else []
        if lines or checks:
            blocks[-1].outro = stacked([*lines, *checks], gap=0)
    return blocks


def _ruled_lines(count: int, context: PageContext) -> Figure:
    pitch, width = _LINE_PITCH * context.scales("sheet").least, context.body_width
    lines = (rule(0, n * pitch + 2, width, n * pitch + 2, "guide") for n in range(1, count + 1))
    return Figure(width, count * pitch + 2, tuple(lines))


def _is_like(first: Item, second: Item) -> bool:
    return all(0.8 < a / b < 1.25 for a, b in zip(first.size, second.size, strict=True))


@lru_cache(maxsize=64)
def _example(section: SectionSpec, context: PageContext) -> Figure:
    assert section.example
    draw = section.family.explained if section.is_explained else section.family.example
    example = draw(section.example, section.example_options, context.style(section.family))
    return scaled(example, context.own_scale(section))
