"""How many problems fit, asked before any is made."""

from collections.abc import Sequence
from functools import cache

from worksheets.core import limits
from worksheets.core.errors import refusal
from worksheets.core.figures import size_around
from worksheets.core.problems import Want
from worksheets.generator.plan import SectionPlan, shares
from worksheets.page.blocks import Draft, Item, blocks_of
from worksheets.page.compose import frame_for
from worksheets.page.desk import Desk
from worksheets.page.flow import Outline, columns_at, page_count


def counts_for(plans: Sequence[SectionPlan], desk: Desk, pages: int | None, named: bool) -> list[int]:
    """Each section's count. Those that state none share the room that is left."""
    return _Fit(plans, desk, named).counts(pages) if plans else []


class _Fit:
    def __init__(self, plans: Sequence[SectionPlan], desk: Desk, named: bool) -> None:
        self._plans, self._desk = plans, desk
        self._frame = frame_for([plan.heading for plan in plans], desk, "sheet", named)
        self._item = cache(self._measured)
        self._draft = cache(self._drafted)

    def _measured(self, plan: SectionPlan, want: Want) -> Item:
        family = plan.heading.family
        return Item(want.task, family.size(plan.heading.options, want, self._desk.style(family)))

    def _drafted(self, plan: SectionPlan, count: int) -> Draft:
        family, options = plan.heading.family, plan.heading.options
        if plan.own:
            puzzles = [each.problem.puzzle for each in plan.own[:count]]
            sizes = (family.figure(puzzle, options, self._desk.style(family)).size for puzzle in puzzles)
            return Draft(
                plan.index, plan.heading, list(map(Item, (each.task for each in puzzles), sizes)), puzzles
            )
        # Variants come in any order, so each problem is given the room of its level's largest.
        largest = {
            supply: size_around(self._item(plan, each.want).size for each in variants)
            for variants in plan.supplies
            for supply in variants
        }
        items = [
            Item(supply.want.task, largest[supply])
            for supply, share in shares(plan, count)
            for _ in range(share)
        ]
        return Draft(plan.index, plan.heading, items)

    def _outlines(self, counts: Sequence[int]) -> list[Outline]:
        drafts = [self._draft(plan, count) for plan, count in zip(self._plans, counts, strict=True) if count]
        return [block.outline for block in blocks_of(drafts, self._desk, "sheet")]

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
            )
        pages = pages or needed
        scale = self._desk.easy_scale
        # A little more room for each problem is not worth a page, or the second of two columns.
        loses_column = any(
            columns_at(each, self._frame, scale) == 1 < columns_at(each, self._frame, least)
            for each in self._outlines(counts)
        )
        if loses_column or self._pages(counts, scale) > pages:
            scale = least
        grade = self._desk.setup.page.grade
        enough = {
            index: pages
            * min(
                plan.heading.family.most_on_a_page(plan.heading.options, want, grade) for want in plan.wants
            )
            for index, plan in enumerate(self._plans)
            if plan.count is None
        }
        growing = list(enough)
        while growing and sum(counts) < limits.PROBLEMS_PER_SHEET:
            index = min(growing, key=lambda each: self._height(each, counts[each], scale))
            counts[index] += 1
            if counts[index] > enough[index] or self._pages(counts, scale) > pages:
                counts[index] -= 1
                growing.remove(index)
        return counts

    def _height(self, index: int, count: int, scale: float) -> float:
        """Roughly what a section takes, which tells whose turn it is to grow."""
        sizes = tuple(item.size for item in self._draft(self._plans[index], count).items)
        return sum(size.height + 4 for size in sizes) / columns_at(
            Outline(index, 0, 0, sizes), self._frame, scale
        )

    def _most(self, counts: list[int], pages: int) -> int:
        """How many of these problems, from the first on, the pages hold."""
        kept = list(counts)
        while any(kept) and self._pages(kept, self._frame.scales.least) > pages:
            kept[max(index for index, count in enumerate(kept) if count)] -= 1
        return sum(kept)
