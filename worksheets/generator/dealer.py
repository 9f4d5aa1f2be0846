"""Choosing one pupil's problems so that nothing repeats until it must, and then evenly."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from worksheets.core.chance import Chance
from worksheets.generator.supply import Candidate, Supply

# How many fitting but stale samples show that the supply is small enough to list.
_PATIENCE = 20
_PATIENCE_ONCE_LISTED = 4

# Uses of the problem on this sheet and in all, then of its answer on this sheet and in all. Least is best.
Staleness = tuple[int, int, int, int]
_FRESH: Staleness = (0, 0, 0, 0)


@dataclass
class _Deck:
    """What one pupil has seen of a supply's list. It is the pupil's own, so nobody else's draws affect it."""

    batches: int = 0
    exhausted: bool = False
    listed: list[Candidate] = field(default_factory=list)
    cards: list[Candidate] = field(default_factory=list)  # the least used, shuffled
    uses: int = 0  # of each card
    answer_uses: int = 0  # of the best card's answer, which a sample need not beat
    floor: Staleness = _FRESH  # no card is fresher, on this sheet


class Dealer:
    def __init__(self) -> None:
        self._uses: Counter[int] = Counter()
        self._on_sheet: Counter[int] = Counter()
        self._examples: set[int] = set()
        self._decks: dict[Supply, _Deck] = {}

    def new_sheet(self, examples: Sequence[Candidate]) -> None:
        self._on_sheet = Counter(key for each in examples for key in (each.identity, each.likeness))
        self._examples = {each.identity for each in examples}
        for deck in self._decks.values():
            deck.floor = _FRESH

    def note(self, candidate: Candidate) -> None:
        for counts in (self._uses, self._on_sheet):
            for key in (candidate.identity, candidate.likeness):
                counts[key] = counts.get(key, 0) + 1

    def has_had(self, candidate: Candidate) -> bool:
        return candidate.identity in self._uses

    def is_on_sheet(self, candidate: Candidate) -> bool:
        return candidate.identity in self._on_sheet

    def choose(self, supply: Supply, chance: Chance) -> Candidate:
        deck = self._decks.get(supply)
        choices = []
        good_enough = (0, 0, 0, deck.answer_uses if deck else 0)
        if not supply.is_rare and not (deck and supply.ends_within(deck.batches)):
            for _ in range(supply.tries):
                if candidate := supply.sample(chance):
                    if supply.may_repeat or self._staleness(candidate) <= good_enough:
                        return candidate
                    choices.append(candidate)
                    if len(choices) == (_PATIENCE_ONCE_LISTED if deck else _PATIENCE):
                        break
        deck = self._decks.setdefault(supply, _Deck())
        has_unused = any(not self.has_had(each) and not self.is_on_sheet(each) for each in choices)
        if card := self._card(supply, deck, chance, dig=not has_unused):
            choices.append(card)
            deck.answer_uses = self._staleness(card)[3]
        while not choices:
            # The supply is known to have problems, though its list gave none and these samples all missed.
            choices.extend(filter(None, [supply.sample(chance)]))
        return min(choices, key=self._staleness)

    def _staleness(self, candidate: Candidate) -> Staleness:
        _, identity, likeness = candidate
        sheet, uses = self._on_sheet, self._uses
        return sheet.get(identity, 0), uses.get(identity, 0), sheet.get(likeness, 0), uses.get(likeness, 0)

    def _card(self, supply: Supply, deck: _Deck, chance: Chance, dig: bool) -> Candidate | None:
        """The freshest listed problem. With `dig`, list more before going round again."""
        while (card := self._freshest(deck)) is None:
            if not deck.exhausted:
                if deck.batches and not dig:
                    return None
                batch = supply.batch(deck.batches)
                deck.batches += 1
                deck.listed += batch
                deck.exhausted = not batch or supply.ends_within(deck.batches)
                deck.cards = chance.shuffled(each for each in batch if each.identity not in self._examples)
            elif deck.listed:
                usable = [each for each in deck.listed if each.identity not in self._examples] or deck.listed
                deck.uses = min(self._uses.get(each.identity, 0) for each in usable)
                deck.cards = chance.shuffled(usable)
            else:
                return None
            deck.floor = _FRESH
        return card

    def _freshest(self, deck: _Deck) -> Candidate | None:
        best: tuple[Staleness, Candidate] | None = None
        for index in reversed(range(len(deck.cards))):
            card = deck.cards[index]
            staleness = self._staleness(card)
            if staleness[1] > deck.uses:
                del deck.cards[index]
            elif staleness <= deck.floor:
                return card
            elif best is None or staleness < best[0]:
                best = staleness, card
        if best is None:
            return None
        deck.floor = best[0]
        return best[1]
