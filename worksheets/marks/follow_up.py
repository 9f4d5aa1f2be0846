"""Each pupil's follow-up page, from their marks."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, groupby, islice
from operator import attrgetter
from typing import NamedTuple

from worksheets.config.setup import Setup
from worksheets.core.levels import LEVELS
from worksheets.core.progress import expect_sheets, step_done
from worksheets.marks.fresh import Item, Picker, Shelf, Shelves
from worksheets.marks.results import Attempt, Result, by_pupil, tallies
from worksheets.sheets import Part, Sheet, code_of_parts

Parts = tuple[Part, ...]
Fits = Callable[[bool, Parts], bool]  # on one page, which has a name or none

_FIRST_FRESH = 2  # of a skill, which come before anything of a skill that was missed less
_LEAST_WEIGHT = 1 / 9  # of the most missed skill's, so that even a slip gets one fresh problem on a long page
_FEWEST = 8  # problems, where the page has room


class _Wanted(NamedTuple):
    """A problem that the page should have if it fits."""

    place: tuple[int, int]  # missed or fresh, and then its skill's rank
    item: Item


def follow_ups(results: Sequence[Result], setup: Setup, fits: Fits) -> list[Sheet]:
    """A page for each pupil who was marked, and for an absent one the sheet that they missed."""
    shelves, sheets = Shelves(setup.page), []
    pupils = list(by_pupil(results))
    expect_sheets(len(pupils), is_dealt=True, has_key=setup.page.key != "none")
    for own in pupils:
        step_done()
        first = own[0].sheet
        sheets += [each.sheet._replace(title=None, moves=()) for each in own if each.missed is None]
        if attempts := [attempt for each in own for attempt in each.attempts]:
            whose = f"{first.pupil.id} {first.pupil.plain_name}" if first.pupil else first.number
            picker = Picker(shelves, attempts, setup.seed, "review", whose, first.code)
            parts = _Page(attempts, shelves, picker).parts(partial(fits, bool(first.pupil)))
            sheets.append(Sheet(0, parts, code_of_parts(parts), pupil=first.pupil))
    return [each._replace(number=number, day=1, version=None) for number, each in enumerate(sheets, 1)]


class _Page:
    def __init__(self, attempts: Sequence[Attempt], shelves: Shelves, picker: Picker) -> None:
        self._attempts, self._shelves, self._picker = attempts, shelves, picker
        every = tallies(attempts)
        self._weak = [each for each in every if each.missed]
        # What they can do is what they had right most often, with the fewest missed.
        self._strong = sorted(
            (each for each in every if len(each.missed) < len(each.attempts)),
            key=lambda each: (len(each.missed) / len(each.attempts), -len(each.attempts)),
        )

    def parts(self, fits: Callable[[Parts], bool]) -> Parts:
        longest = max(len(each.sheet.problems) for each in self._attempts)
        if self._weak:
            example = next(self._like(self._weak[0].missed[0]), None)
            closing = list(islice(self._closing(), 1))
            missed = sum(len(each.missed) for each in self._weak)
            wanted = list(islice(self._practice(), max(longest, missed + _FIRST_FRESH, _FEWEST) - 1))
        else:
            closing, count = [], max(longest, _FEWEST)
            example, wanted = self._challenge(self._harder(), count)
            if not wanted:  # there is no next level, or the example took all that it has
                example, wanted = self._challenge([self._shelves.puzzle()], count)
        # A large problem may leave no room for the example or the closing one.
        for shown, last in ((example, closing), (example, []), (None, closing), (None, [])):
            if fits(_parts(shown, wanted[:1], last)):
                break
        counts = range(2, len(wanted) + 1)
        count = 1 + bisect_left(counts, True, key=lambda each: not fits(_parts(shown, wanted[:each], last)))
        return _parts(shown, wanted[:count], last)

    def _challenge(self, shelves: Sequence[Shelf], count: int) -> tuple[Item | None, list[_Wanted]]:
        """An example, and problems from each shelf in turn."""
        example = next(self._picker.picks(shelves[0]), None) if shelves else None
        return example, list(islice(self._in_turn(shelves, [1] * len(shelves), 0), count))

    def _like(self, attempt: Attempt) -> Iterator[Item]:
        return self._picker.picks(self._shelves.of_skill(attempt))

    def _practice(self) -> Iterator[_Wanted]:
        """In the order of need, so that what does not fit is of the skill that was missed least."""
        for rank, tally in enumerate(self._weak):
            again = {each.problem.puzzle: each for each in tally.missed}.values()
            yield from (
                _Wanted((0, rank), Item(self._shelves.plain(each.section), each.problem)) for each in again
            )
            first = _FIRST_FRESH * (rank == 0 or tally.is_a_need)
            yield from (_Wanted((1, rank), item) for item in islice(self._like(tally.missed[0]), first))
        weights = [len(each.missed) ** 3 / len(each.attempts) for each in self._weak]
        weights = [max(each, max(weights) * _LEAST_WEIGHT) for each in weights]
        yield from self._in_turn([self._shelves.of_skill(each.missed[0]) for each in self._weak], weights, 1)

    def _in_turn(
        self, shelves: Sequence[Shelf | None], weights: Sequence[float], stage: int
    ) -> Iterator[_Wanted]:
        """By their weights, until the first has no more and the others have had their share."""
        picks, taken = dict(enumerate(map(self._picker.picks, shelves))), [0] * len(shelves)
        while picks:
            rank = max(picks, key=lambda each: weights[each] / (taken[each] + 1))
            if item := next(picks[rank], None):
                taken[rank] += 1
                yield _Wanted((stage, rank), item)
            else:
                del picks[rank]
                picks = {
                    each: found
                    for each, found in picks.items()
                    if weights[each] >= weights[rank] or not taken[each]
                }

    def _closing(self) -> Iterator[Item]:
        """Of a skill that they have shown, or else the easiest that there is."""
        first = self._weak[0].missed[0]
        shown = [next(one for one in each.attempts if one.is_right) for each in self._strong]
        yield from chain.from_iterable(map(self._like, shown))
        yield from (Item(self._shelves.plain(each.section), each.problem) for each in shown)
        for level in LEVELS:
            yield from self._picker.picks(self._shelves.at_level(first, level))

    def _harder(self) -> list[Shelf]:
        """For each task on their sheets the next level."""
        hardest = {}
        for each in sorted(self._attempts, key=lambda each: LEVELS.index(each.problem.level)):
            hardest[self._shelves.plain(each.section), each.problem.task] = each
        found = (
            self._shelves.at_level(each, level)
            for each in sorted(hardest.values(), key=attrgetter("sheet.number", "number"))
            for level in LEVELS[LEVELS.index(each.problem.level) + 1 :][:1]
        )
        return list(filter(None, found))


def _parts(example: Item | None, wanted: Sequence[_Wanted], closing: Sequence[Item]) -> Parts:
    """Each run of problems has a section of its own, since a section lies in one piece on the page."""
    items = [*(each.item for each in sorted(wanted, key=attrgetter("place"))), *closing]
    parts = [
        Part(replace(section), tuple(item.problem for item in run))
        for section, run in groupby(items, key=attrgetter("section"))
    ]
    if example:
        section = replace(
            parts[0].section,
            example=example.problem,
            example_options=example.section.options,
            is_explained=True,
        )
        parts[0] = parts[0]._replace(section=section)
    return tuple(parts)
