"""Fitting blocks of problems onto pages, from their sizes alone."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from worksheets.core.errors import message, refusal
from worksheets.drawing.figures import Size, even_columns
from worksheets.page.context import Gaps, Scales

ONE_LINE = 20.0  # a figure under this height is a line of writing
_BLOCK_GAP = 4.0
_MOST_SPREAD = 22.0  # added between low rows on a page with few problems
_SCALE_STEP = 0.025
_SLACK = 1e-6


class Outline(NamedTuple):
    """A block of problems under one instruction."""

    section: int
    intro: float  # its height
    gutter: float
    sizes: tuple[Size, ...]
    outro: float = 0  # the height of what follows its last row
    has_example: bool = False  # as its first item
    true_size: bool = False  # its figures take the least scale, which they are drawn for


class Frame(NamedTuple):
    width: float
    first_height: float  # under the full header
    later_height: float
    columns: int | None
    scales: Scales
    gaps: Gaps
    lanes: int = 1  # columns of sections on a page; each is filled as if it were a page
    ways_to_room: tuple[str, ...] = ()

    def height(self, lane: int) -> float:
        return self.first_height if lane < self.lanes else self.later_height


class Row(NamedTuple):
    block: int
    first: int  # index of its first item; the block's intro goes above item 0
    length: int
    columns: int
    scale: float
    intro: float
    height: float
    gap: float  # the least space above its figures
    outro: float
    is_lone_example: bool  # it must share its page with the next row

    @property
    def extent(self) -> float:
        return self.intro + self.gap + self.height + self.outro


class Spot(NamedTuple):
    """Where an item goes: the left of its gutter and the top of its figure."""

    block: int
    item: int
    x: float
    y: float
    scale: float


class PagePlan(NamedTuple):
    intros: tuple[tuple[int, float], ...]  # block and y
    spots: tuple[Spot, ...]
    outros: tuple[tuple[int, float], ...]


def columns_at(outline: Outline, frame: Frame, scale: float) -> int:
    cell = max(size.width for size in outline.sizes) * scale + outline.gutter
    gap = frame.gaps.columns + _air(frame, scale)
    return frame.columns or max(1, int((frame.width + gap + _SLACK) / (cell + gap)))


def _air(frame: Frame, scale: float) -> float:
    """Figures that grow need more space between them too."""
    return max(0, scale - frame.scales.least) * 8


def _largest_scale(outline: Outline, frame: Frame, is_first: bool) -> float:
    columns = frame.columns or 1
    width, height = max(size.width for size in outline.sizes), max(size.height for size in outline.sizes)
    room_across = (frame.width - frame.gaps.columns * (columns - 1)) / columns - outline.gutter
    room_down = (
        (frame.first_height if is_first else frame.later_height)
        - outline.intro
        - outline.outro
        - _BLOCK_GAP
        - frame.gaps.rows
    )
    largest = min(
        room_across / width,
        room_down / outline.sizes[0].height,
        (frame.later_height - frame.gaps.rows) / height,
    )
    least = frame.scales.least if outline.true_size else frame.scales.last_resort
    if largest >= least - _SLACK:
        return least if outline.true_size else largest
    if columns > 1 and room_across < width * least <= frame.width - outline.gutter:
        most = columns_at(outline, frame._replace(columns=None), least)
        raise refusal("too_many_columns", "layout", columns=columns, most=most)
    needed = f"{ceil(width * least)} × {ceil(height * least)}"
    room = f"{max(0, int(frame.width - outline.gutter))} × {max(0, int(room_down))}"
    raise refusal(
        "too_large_for_page",
        "sections",
        outline.section,
        needed=needed,
        room=room,
        ways=list(map(message, frame.ways_to_room)),
    )


def _rows(outlines: Sequence[Outline], frame: Frame, wanted: float) -> Iterator[Row]:
    for block, outline in enumerate(outlines):
        scale = min(wanted, _largest_scale(outline, frame, block == 0))
        count, columns = len(outline.sizes), columns_at(outline, frame, scale)
        if not frame.columns and count > columns:
            columns = even_columns(count, columns)
        for first in range(0, count, columns):
            sizes = outline.sizes[first : first + columns]
            height = max(size.height for size in sizes) * scale
            intro = 0 if first else outline.intro + (_BLOCK_GAP if block and outline.intro else 0)
            gap = frame.gaps.rows + _air(frame, scale) if height >= ONE_LINE else frame.gaps.lines
            outro = outline.outro if first + columns >= count else 0
            is_lone_example = outline.has_example and first == 0 and len(sizes) == 1
            yield Row(block, first, len(sizes), columns, scale, intro, height, gap, outro, is_lone_example)


def _paginate(
    rows: Sequence[Row], frame: Frame, whole_blocks: bool = False, share: float = 1
) -> list[list[Row]]:
    """Fill each page to `share` of its height. An intro is part of its first row, so it is never stranded."""
    block_heights: dict[int, float] = {}
    for row in rows if whole_blocks else ():
        block_heights[row.block] = block_heights.get(row.block, 0) + row.extent
    pages: list[list[Row]] = [[]]
    left = frame.first_height * share
    for row, following in zip(rows, [*rows[1:], None], strict=True):
        whole = block_heights.get(row.block, 0)
        needed = whole if row.first == 0 and 0 < whole <= frame.later_height * share else row.extent
        if row.is_lone_example and following:
            needed = max(needed, row.extent + following.extent)
        if pages[-1] and needed > left + _SLACK:
            pages.append([])
            left = frame.height(len(pages) - 1) * share
        pages[-1].append(row)
        left -= row.extent
    return pages


def page_count(outlines: Sequence[Outline], frame: Frame, scale: float) -> int:
    return ceil(len(_paginate(list(_rows(outlines, frame, scale)), frame)) / frame.lanes)


@lru_cache(maxsize=256)
def arrange(outlines: tuple[Outline, ...], frame: Frame) -> tuple[PagePlan, ...]:
    """The fewest pages; then blocks unbroken and lines side by side; then large figures; then even pages."""
    least, most, _ = frame.scales
    steps = round((most - least) / _SCALE_STEP)
    trials = [
        list(_rows(outlines, frame, least + step * (most - least) / (steps or 1)))
        for step in range(steps, -1, -1)
    ]
    trials.sort(key=lambda rows: _lone_lines(rows, outlines))
    # A stranded example is worse than one more page, though a large one on small paper may have to be.
    trials = [rows for rows in trials if not _strands_example(_paginate(rows, frame))] or trials
    fewest = ceil(min(len(_paginate(rows, frame)) for rows in trials) / frame.lanes) * frame.lanes
    rows, whole = next(
        (rows, whole)
        for whole in (True, False)
        for rows in trials
        if len(lanes := _paginate(rows, frame, whole)) <= fewest and not (whole and _strands_example(lanes))
    )
    pages = _paginate(rows, frame, whole)
    for percent in range(95, 45 if frame.lanes == 1 else 10, -5) if fewest > 1 else ():
        evener = _paginate(rows, frame, whole, percent / 100)
        if (
            len(evener) > fewest
            or _strands_example(evener)
            or _breaks(evener) > _breaks(pages) > 0
            or (_breaks(evener) and len(outlines) > 1 and not _breaks(pages))
        ):
            break
        pages = evener
    return tuple(_spread(page, outlines, frame, frame.height(lane)) for lane, page in enumerate(pages))


def _strands_example(pages: list[list[Row]]) -> bool:
    return any(page[-1].is_lone_example for page in pages)


def _lone_lines(rows: Sequence[Row], outlines: Sequence[Outline]) -> int:
    """How many blocks of lines stand in one column, which leaves the right of the page empty."""
    return sum(
        row.first == 1 and max(size.height for size in outlines[row.block].sizes) < ONE_LINE for row in rows
    )


def _breaks(pages: list[list[Row]]) -> int:
    """How many pages begin in the middle of a block."""
    return sum(page[0].first > 0 for page in pages)


def _spread(rows: Sequence[Row], outlines: Sequence[Outline], frame: Frame, height: float) -> PagePlan:
    """Share the spare height among the rows, though not so much that they drift apart."""
    spare = max(0, height - sum(row.extent for row in rows)) / len(rows)
    # Blocks with as many columns share them, so that their problems line up.
    cells: dict[int, float] = {}
    for row in rows:
        outline = outlines[row.block]
        columns = min(row.columns, len(outline.sizes))
        cell = max(size.width for size in outline.sizes) * row.scale + outline.gutter
        cells[columns] = max(cell, cells.get(columns, 0))
    intros, spots, outros, y, width = [], [], [], 0.0, frame.width
    for row in rows:
        outline = outlines[row.block]
        extra = min(spare, max(_MOST_SPREAD, row.height * 0.45))
        if row.first == 0:
            intros.append((row.block, y + row.intro - outline.intro))
        y += row.intro + row.gap + extra * 0.4
        columns = min(row.columns, len(outline.sizes))
        cell = cells[columns]
        between = (width - columns * cell) / columns
        inset = max(0, between - frame.gaps.columns) / 2 * (1 if row.height >= ONE_LINE or columns > 1 else 0)
        pitch = (width - 2 * inset - cell) / max(1, columns - 1)
        spots += [Spot(row.block, row.first + n, inset + n * pitch, y, row.scale) for n in range(row.length)]
        if row.outro:
            outros.append((row.block, y + row.height + extra * 0.4))
        y += row.height + row.outro + extra * 0.6
    return PagePlan(tuple(intros), tuple(spots), tuple(outros))
