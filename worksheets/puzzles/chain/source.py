"""Candidates: chains in which one link may pop several colours, and every other pops one group."""

from collections.abc import Iterator, Sequence
from itertools import combinations, combinations_with_replacement, cycle, permutations, product

from worksheets.core.chance import Chance
from worksheets.core.problems import ProblemSpec
from worksheets.families.interface import Source
from worksheets.puzzles.chain.data import Given, Group, Link, Links, revealed
from worksheets.puzzles.chain.options import Options, Scope, scopes_of
from worksheets.puzzles.chain.scoring import score_of

_Sizes = tuple[tuple[int, ...], ...]  # of each link's groups
_COST_PER_LINK = {"compare": 2, "missing": 3}


class Chains(Source[Given]):
    def __init__(self, options: Options, spec: ProblemSpec) -> None:
        self._task = spec.task
        self._scopes = scopes_of(options, spec)
        longest = max((scope.links[-1] for scope in self._scopes), default=1)
        self.cost = 1 + longest * _COST_PER_LINK.get(spec.task, 1)

    def propose(self, chance: Chance) -> Given | None:
        if not self._scopes:
            return None
        scope = chance.pick(self._scopes)
        counts = [1] * chance.pick(scope.links)
        # More colours make more different chains, so they are drawn more often.
        counts[chance.below(len(counts))] = max(chance.pick(scope.colours), chance.pick(scope.colours))
        sizes = tuple(tuple(chance.pick(scope.sizes) for _ in range(count)) for count in counts)
        links = _coloured(sizes, scope.palette, chance)
        if self._task == "compare":
            others = list(chance.pick(_CHANGES)(links, scope))
            return _pair(links, chance.pick(others), chance) if others else None
        if self._task == "missing":
            return _hiding(links, chance.pick(_places(links)), chance.pick(scope.hidden))
        return Given(links, drop=chance.pick(scope.drops))

    def everything(self, chance: Chance) -> Iterator[Given | None]:
        for scope in self._scopes:
            for sizes in _all_sizes(scope):
                for given in self._all_with(sizes, scope, chance):
                    yield given
                    # The list runs from small groups up, so keep sampling beside it.
                    yield self.propose(chance)

    def _all_with(self, sizes: _Sizes, scope: Scope, chance: Chance) -> Iterator[Given | None]:
        links = _coloured(sizes, scope.palette, chance)
        if self._task == "compare":
            for links in _all_colourings(sizes, scope.palette):
                yield None
                yield from (
                    _pair(links, other, chance) for change in _CHANGES for other in change(links, scope)
                )
        elif self._task == "missing":
            yield from (_hiding(links, place, size) for place in _places(links) for size in scope.hidden)
        else:
            yield from (Given(links, drop=drop) for drop in scope.drops)


def _all_sizes(scope: Scope) -> Iterator[_Sizes]:
    for length, colours in product(scope.links, scope.colours):
        for full in combinations_with_replacement(scope.sizes, colours):
            for singles in product([(size,) for size in scope.sizes], repeat=length - 1):
                for place in range(length if colours > 1 else 1):
                    yield (*singles[:place], full, *singles[place:])


def _link(sizes: Sequence[int], colours: Sequence[int]) -> Link:
    return tuple(map(Group, colours, sizes))


def _coloured(sizes: _Sizes, palette: int, chance: Chance) -> Links:
    """Neighbours differ in colour where they can. Some colour comes round again in most chains."""
    turns = cycle(chance.sample(range(palette), max(chance.between(2, 3), *map(len, sizes))))
    return tuple(tuple(Group(next(turns), size) for size in each) for each in sizes)


def _all_colourings(sizes: _Sizes, palette: int) -> Iterator[Links]:
    """Up to a renaming of the colours, which lets the fullest link take the first ones."""
    fullest = sizes.index(max(sizes, key=len))
    choices = (
        [range(len(each))] if n == fullest else [[c] for c in range(palette)] for n, each in enumerate(sizes)
    )
    for colours in product(*choices):
        yield tuple(map(_link, sizes, colours))


def _places(links: Links) -> list[tuple[int, int]]:
    return [(index, position) for index, link in enumerate(links) for position in range(len(link))]


def _resized(links: Links, place: tuple[int, int], size: int | None) -> Links:
    index, position = place
    link = links[index]
    changed = (*link[:position], Group(link[position].colour, size), *link[position + 1 :])
    return (*links[:index], changed, *links[index + 1 :])


def _hiding(links: Links, place: tuple[int, int], size: int) -> Given:
    shown = _resized(links, place, None)
    return Given(shown, score=score_of(revealed(shown, size)))


def _pair(links: Links, other: Links, chance: Chance) -> Given:
    return Given(chains=chance.pick([(links, other), (other, links)]))


# Each change keeps the number of pieces of every colour.


def _swapped_links(links: Links, scope: Scope) -> Iterator[Links]:
    for first, second in combinations(range(len(links)), 2):
        order = list(links)
        order[first], order[second] = links[second], links[first]
        yield tuple(order)


def _moved_group(links: Links, scope: Scope) -> Iterator[Links]:
    for source, target in permutations(range(len(links)), 2):
        for moved, kept in permutations(links[source]) if len(links[source]) == 2 else ():
            if moved.colour != links[target][0].colour:
                order = list(links)
                order[source], order[target] = (kept,), (*links[target], moved)
                yield tuple(order)


def _moved_pieces(links: Links, scope: Scope) -> Iterator[Links]:
    for source, target in permutations(_places(links), 2):
        giver, taker = (links[index][position] for index, position in (source, target))
        if giver.colour == taker.colour and giver.size and taker.size:
            for count in (1, 2):
                if giver.size - count in scope.sizes and taker.size + count in scope.sizes:
                    yield _resized(_resized(links, source, giver.size - count), target, taker.size + count)


_CHANGES = (_swapped_links, _moved_group, _moved_pieces)
