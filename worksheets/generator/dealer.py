"""Choosing one pupil's problems so that nothing repeats until it must, and then evenly."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import islice
from math import inf
from operator import itemgetter
from sys import maxsize
from typing import NamedTuple

from worksheets.core.chance import Chance
from worksheets.generator.stock import Draws, Stock
from worksheets.generator.supply import Candidate

# How many fitting but stale samples show that the supply is small enough to list.
_PATIENCE = 20
_PATIENCE_ONCE_LISTED = 4
_ENOUGH_CARDS = 40  # to look at for a less used answer
_LONG_SERIES = 1000  # different problems and answers that one pupil has had
_MOST_LISTED = 500  # to try a demand on

Suits = Callable[[Candidate], bool]


class Staleness(NamedTuple):
    """How often a problem and its like have been used. Least is best, field by field."""

    on_sheet: int = 0
    uses: int = 0
    reversed_on_sheet: int = 0
    like_on_sheet: int = 0
    like_uses: int = 0


_FRESH, _NEW_TO_SHEET = Staleness(), Staleness(like_uses=maxsize)
_Rated = tuple[Staleness, Candidate]


@dataclass
class _Deck:
    """What one pupil has seen of a stock's list. It is the pupil's own, so nobody else's draws affect it."""

    batches: int = 0
    exhausted: bool = False
    listed: list[Candidate] = field(default_factory=list)
    cards: list[Candidate] = field(default_factory=list)  # the least used, shuffled
    uses: int = 0  # of each card
    like_uses: int = 0  # of the best card, which a sample need not beat
    floor: Staleness = _FRESH  # no card is fresher, on this sheet


class Dealer:
    def __init__(self, history: Iterable[Candidate] = ()) -> None:
        self._uses = dict(Counter(key for each in history for key in (each.identity, each.likeness)))
        self._on_sheet: dict[int, int] = {}
        self._examples: set[int] = set()
        self._decks: dict[Stock, _Deck] = {}

    def new_sheet(self, examples: Sequence[Candidate], dealt: Sequence[Candidate] = ()) -> None:
        self._on_sheet = dict(Counter(key for each in (*examples, *dealt) for key in set(each[1:])))
        self._examples = {each.identity for each in examples}
        for deck in self._decks.values():
            deck.floor = _FRESH

    def note(self, candidate: Candidate) -> None:
        _, identity, likeness, reversal = candidate
        for counts in (self._uses, self._on_sheet):
            counts[identity] = counts.get(identity, 0) + 1
            counts[likeness] = counts.get(likeness, 0) + 1
        if reversal != identity:
            self._on_sheet[reversal] = self._on_sheet.get(reversal, 0) + 1

    def forget(self, candidate: Candidate) -> None:
        """One that was drawn again, and so is not printed after all."""
        for key in (candidate.identity, candidate.likeness):
            self._uses[key] = self._uses.get(key, 0) - 1
            if self._uses[key] <= 0:
                del self._uses[key]

    def freshest(self, candidates: Iterable[Candidate]) -> Candidate | None:
        return min(candidates, key=self._staleness, default=None)

    def suiting(self, stock: Stock, draws: Draws, suits: Suits) -> Candidate | None:
        """As fresh as a short search finds, of those that meet one more demand."""
        found: list[Candidate] = []
        untried: list[Candidate] = []  # a demand can be slow to try, and a fresh one may come first
        for _ in range(0 if stock.supply.is_rare else stock.supply.tries):
            if not (candidate := draws.sample(stock)):
                continue
            if self._staleness(candidate) != _FRESH:
                untried.append(candidate)
            elif suits(candidate):
                return candidate
            if len(found) + len(untried) == _PATIENCE:
                found, untried = [*found, *filter(suits, untried)], []
                if len(found) == _PATIENCE:
                    break
        found += filter(suits, untried)
        listed = () if found else draws.chance.shuffled(filter(stock.holds, stock.supply.batch(0)))
        return self.freshest(found or islice(filter(suits, listed[:_MOST_LISTED]), _PATIENCE))

    def is_repeat(self, candidate: Candidate) -> bool:
        return candidate.identity in self._uses or candidate.identity in self._on_sheet

    def is_on_sheet(self, candidate: Candidate) -> bool:
        return candidate.identity in self._on_sheet

    def choose(self, stock: Stock, draws: Draws, fallbacks: Sequence[Stock] = ()) -> tuple[Stock, Candidate]:
        """From a stock that has problems, or from a fallback where that avoids a repeat or a reversal."""
        best = self._best(stock, draws)
        while best is None:  # its list gave none, and the samples all missed
            best = self._rated(sample) if (sample := draws.sample(stock)) else None
        for other in fallbacks if any(best[0][:3]) else ():
            wear = best[0][:3]
            if other is stock or wear <= (0, self._least_uses(other), 0):
                continue
            if (rival := self._best(other, draws)) and rival[0][:3] < wear:
                stock, best = other, rival
        return stock, best[1]

    @property
    def _is_long(self) -> bool:
        """Then it matters that an answer is new to its sheet, but not how often earlier sheets had it."""
        return len(self._uses) > _LONG_SERIES

    def _least_uses(self, stock: Stock) -> float:
        """As far as is known without a search."""
        deck = self._decks.get(stock)
        return 0 if not (deck and deck.exhausted) else deck.uses if deck.listed else inf

    def _best(self, stock: Stock, draws: Draws) -> _Rated | None:
        supply, deck = stock.supply, self._decks.get(stock)
        choices: list[_Rated] = []
        if not supply.is_rare and not (deck and deck.batches and supply.ends_within(deck.batches)):
            good_enough = (
                _NEW_TO_SHEET if self._is_long else Staleness(like_uses=deck.like_uses if deck else 0)
            )
            for _ in range(supply.tries):
                if candidate := draws.sample(stock):
                    choices.append(rated := self._rated(candidate))
                    if supply.may_repeat or rated[0] <= good_enough:
                        return rated
                    if len(choices) == (_PATIENCE_ONCE_LISTED if deck and deck.batches else _PATIENCE):
                        break
        deck = deck or self._decks.setdefault(stock, _Deck())
        unused = {each.identity for _, each in choices if not self.is_repeat(each)} if choices else ()
        best = min(choices, key=itemgetter(0)) if choices else None
        if best and len(unused) == _PATIENCE and not (best[0].like_on_sheet or best[0].reversed_on_sheet):
            # The supply is large and only its answers are running out, which is not worth a listing.
            deck.like_uses = best[0].like_uses
            return best
        if card := self._card(stock, deck, draws.chance, dig=not unused):
            deck.like_uses = card[0].like_uses
        return card if card and not (best and best[0] <= card[0]) else best

    def _rated(self, candidate: Candidate) -> _Rated:
        return self._staleness(candidate), candidate

    def _staleness(self, candidate: Candidate) -> Staleness:
        _, identity, likeness, reversal = candidate
        sheet, uses = self._on_sheet.get, self._uses.get
        # This is the inner loop of a long series, and the class's own constructor takes twice as long.
        return tuple.__new__(
            Staleness,
            (
                sheet(identity, 0),
                uses(identity, 0),
                sheet(reversal, 0),
                sheet(likeness, 0),
                uses(likeness, 0),
            ),
        )

    def _card(self, stock: Stock, deck: _Deck, chance: Chance, dig: bool) -> _Rated | None:
        """The freshest listed problem. With `dig`, list more before going round again."""
        while (card := self._freshest(deck)) is None:
            if not deck.exhausted:
                if deck.batches and not dig:
                    return None
                batch = stock.supply.batch(deck.batches)
                held = list(filter(stock.holds, batch))
                deck.batches += 1
                deck.listed += held
                deck.exhausted = not batch or stock.supply.ends_within(deck.batches)
                deck.cards = chance.shuffled(each for each in held if each.identity not in self._examples)
            elif deck.listed:
                usable = [each for each in deck.listed if each.identity not in self._examples] or deck.listed
                deck.uses = min(self._uses.get(each.identity, 0) for each in usable)
                deck.cards = chance.shuffled(usable)
            else:
                return None
            deck.floor = _FRESH
        return card

    def _freshest(self, deck: _Deck) -> _Rated | None:
        best: _Rated | None = None
        cards, uses = deck.cards, self._uses.get
        good_enough = max(deck.floor, (0, deck.uses, 0, 0, maxsize)) if self._is_long else deck.floor
        for index in reversed(range(len(cards))):
            card = cards[index]
            if uses(card.identity, 0) > deck.uses:
                del cards[index]
            elif (staleness := self._staleness(card)) <= good_enough:
                return staleness, card
            elif best is None or staleness < best[0]:
                best = staleness, card
            if (
                best
                and len(cards) - index > _ENOUGH_CARDS
                and not (best[0].on_sheet or best[0].reversed_on_sheet or best[0].like_on_sheet)
            ):
                return best
        if best:
            deck.floor = best[0]
        return best
