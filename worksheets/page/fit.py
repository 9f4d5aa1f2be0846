"""How many problems fit, asked before any is made."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache, lru_cache
from typing import Any

from worksheets.core import limits
from worksheets.core.errors import Refusal, message, refusal
from worksheets.core.problems import ProblemSpec, Puzzle
from worksheets.core.settings import Settings
from worksheets.drawing.figures import Size, size_around
from worksheets.families.interface import AnyFamily
from worksheets.generator.plan import SectionPlan, shares
from worksheets.page.blocks import Item, SectionItems, blocks_of
from worksheets.page.compose import frame_for
from worksheets.page.context import PageContext
from worksheets.page.flow import Outline, columns_at, page_count
from worksheets.page.self_checks import as_planned
from worksheets.sheets import Part, SectionSpec

_TIMED_PROBLEMS = 100


def counts_for(
    plans: Sequence[SectionPlan],
    context: PageContext,
    pages: int | None,
    named: bool,
    is_shuffled: bool = False,
) -> list[int]:
    """Each section's count. Those that state none share the room that is left."""
    if not plans:
        return []
    for narrow in context.choices[:-1]:
        with suppress(Refusal):  # a problem is too wide for sections to stand side by side
            return _Fit(plans, narrow, named, is_shuffled).counts(pages)
    return _Fit(plans, context, named, is_shuffled).counts(pages)


class _Fit:
    def __init__(
        self, plans: Sequence[SectionPlan], context: PageContext, named: bool, is_shuffled: bool
    ) -> None:
        self._plans, self._context, self._is_shuffled = plans, context, is_shuffled
        self._frame = frame_for(tuple(plan.section for plan in plans), context, "sheet", named)
        self._item = cache(self._measured)
        self._items = cache(self._section_items)

    def _measured(self, plan: SectionPlan, spec: ProblemSpec) -> Item:
        family = plan.section.family
        size = family.size(plan.section.options, spec, self._context.style(family))
        return _item(plan.section, spec.task, size, self._context)

    def _section_items(self, plan: SectionPlan, count: int) -> SectionItems:
        family, options = plan.section.family, plan.section.options
        if plan.own:
            puzzles = [each.problem.puzzle for each in plan.own[:count]]
            own = [_drawn(family, options, each, self._context) for each in puzzles]
            return SectionItems(plan.index, as_planned(plan, count, self._context), own, puzzles)
        # Variants come in any order, so each problem is given the room of its level's largest.
        largest = {
            portion: size_around(self._item(plan, each.spec).size for each in variants)
            for variants in plan.portions
            for portion in variants
        }
        items = [
            self._item(plan, portion.spec)._replace(size=largest[portion])
            for portion, share in shares(plan, count)
            for _ in range(share)
        ]
        return SectionItems(plan.index, as_planned(plan, count, self._context), items)

    def _outlines(self, counts: Sequence[int]) -> list[Outline]:
        sections = [
            self._items(plan, count) for plan, count in zip(self._plans, counts, strict=True) if count
        ]
        return [block.outline for block in blocks_of(sections, self._context, "sheet", self._is_shuffled)]

    def _pages(self, counts: Sequence[int], scale: float) -> int:
        return page_count(self._outlines(counts), self._frame, scale)

    def counts(self, pages: int | None) -> list[int]:
        counts = [plan.count or 1 for plan in self._plans]
        least = self._frame.scales.least
        needed = self._pages(counts, least)
        if pages and needed > pages:
            raise refusal(
                "overflow",
                "pages",
                found=sum(counts),
                needed=needed,
                pages=pages,
                most=self._most(counts, pages),
                ways=list(map(message, self._frame.ways_to_room)),
            )
        pages = pages or needed
        scale = self._context.easy_scale
        # A little more room for each problem is not worth a page, or the second of two columns.
        loses_column = any(
            columns_at(each, self._frame, scale) == 1 < columns_at(each, self._frame, least)
            for each in self._outlines(counts)
        )
        if loses_column or self._pages(counts, scale) > pages:
            scale = least
        enough = {
            index: pages * self._enough(plan) for index, plan in enumerate(self._plans) if plan.count is None
        }
        growing = list(enough)
        while growing and sum(counts) < limits.PROBLEMS_PER_SHEET:
            index = min(growing, key=lambda each: self._height(each, counts[each], scale))
            counts[index] += 1
            if counts[index] > enough[index] or self._pages(counts, scale) > pages:
                counts[index] -= 1
                growing.remove(index)
        return counts

    def _enough(self, plan: SectionPlan) -> int:
        family, options = plan.section.family, plan.section.options
        if not self._context.layout.boxes and family.is_bare(options):
            return _TIMED_PROBLEMS
        return min(
            family.most_on_a_page(options, spec, self._context.setup.page.grade) for spec in plan.specs
        )

    def _height(self, index: int, count: int, scale: float) -> float:
        """Roughly what a section takes, which tells whose turn it is to grow."""
        sizes = tuple(item.size for item in self._items(self._plans[index], count).items)
        return sum(size.height + 4 for size in sizes) / columns_at(
            Outline(index, 0, 0, sizes), self._frame, scale
        )

    def _most(self, counts: list[int], pages: int) -> int:
        """How many of these problems, from the first on, the pages hold."""
        kept = list(counts)
        while any(kept) and self._pages(kept, self._frame.scales.least) > pages:
            kept[max(index for index, count in enumerate(kept) if count)] -= 1
        return sum(kept)


def fits_one_page(context: PageContext, named: bool, parts: Sequence[Part]) -> bool:
    """For problems that are made already."""
    sections = [part.section for part in parts]
    for each in context.choices:
        drawn = [
            SectionItems(
                at,
                section,
                [_drawn(section.family, section.options, one.puzzle, each) for one in problems],
                [one.puzzle for one in problems],
            )
            for at, (section, problems) in enumerate(parts)
        ]
        with suppress(Refusal):  # a problem is too large for such a page
            frame = frame_for(tuple(sections), each, "sheet", named)
            outlines = [block.outline for block in blocks_of(drawn, each, "sheet")]
            return page_count(outlines, frame, frame.scales.least) == 1
    return False


@lru_cache(maxsize=256)
def _drawn(family: AnyFamily, options: Settings, puzzle: Puzzle[Any], context: PageContext) -> Item:
    size = family.figure(puzzle, options, context.style(family)).size
    return _item(SectionSpec(family, options), puzzle.task, size, context)


def _item(section: SectionSpec, task: str, size: Size, context: PageContext) -> Item:
    size = Size(*(each * context.own_scale(section) for each in size))
    return Item(task, size, true_size=section.family.task(task).true_size)


def instruction_of(plan: SectionPlan, context: PageContext) -> str | None:
    """None for a section that has several."""
    family, section = plan.section.family, plan.section
    tasks = {each.task for each in plan.specs} | {each.problem.task for each in plan.own}
    if len(tasks) > 1:
        return None
    return section.instructions or family.instruction(section.options, tasks.pop(), context.style(family))
