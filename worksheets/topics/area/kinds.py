"""A kind of question: its givens, its working, its sketch and a way to make one up."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from typing import Any

from worksheets.core.chance import Chance
from worksheets.core.levels import Level
from worksheets.core.numbers import Exact, Number, as_decimal, as_fraction
from worksheets.topics.area.question import LENGTHS, TOTALS, Question, has_fractions, stated
from worksheets.topics.area.sketch import Givens, Sketch
from worksheets.topics.area.terms import Term, term

Fields = dict[str, Any]
Working = Callable[[Givens], Sequence[Term]]

_SCALED = (*LENGTHS, "lean")
_QUANTITY = {"surface": "area", "circumference": "perimeter"} | {
    each: each for each in ("area", "perimeter", "volume")
}
# The legs and the hypotenuse of right-angled triangles.
_TRIPLES = ((3, 4, 5), (6, 8, 10), (9, 12, 15), (5, 12, 13), (12, 16, 20), (8, 15, 17))


@dataclass(frozen=True, slots=True)
class Dice:
    chance: Chance
    longest: int
    shortest: int = 2

    def lengths(self, *names: str) -> Fields:
        """They all differ, so that a child who takes the wrong one gets a wrong answer."""
        return dict(zip(names, self.chance.sample(self._usual, len(names)), strict=False))

    def rising(self, *names: str) -> Fields:
        return dict(zip(names, sorted(self.lengths(*names).values()), strict=True))

    def triple(self, *names: str) -> Fields:
        *legs, slant = self.chance.pick([each for each in _TRIPLES if each[2] <= self.longest + 1])
        return dict(zip(names, (*self.chance.shuffled(legs), slant), strict=True))

    def turn(self) -> Fields:
        return {"turn": self.chance.pick((0, 0, 90, 180, 270))}

    def up_to(self, longest: int) -> "Dice":
        return replace(self, longest=min(self.longest, longest))

    def from_a_third(self) -> "Dice":
        """For a figure with a label inside it."""
        return replace(self, shortest=self.longest // 3)

    @property
    def _usual(self) -> range:
        return range(max(self.shortest, self.longest // 5), self.longest + 1)


@dataclass(frozen=True, eq=False)
class Kind:
    skill: str
    level: Level
    shape: str
    needs: str  # the fields that it is typed with
    asks: str  # a total such as `area`, or the length that is missing
    working: Working  # whose last line gives the answer
    sketch: Callable[[Givens], Sketch]
    sample: Callable[[Dice], Fields] | None = None  # the default is any lengths
    allows: str = ""  # fields that may be left out
    suits: Callable[[Givens], bool] | None = None  # tells kinds with the same fields apart
    idea: str = ""  # that a grade must have met, beyond that of the level
    note: str = ""  # the key of words that the picture needs
    note_with_no_unit: str = ""  # instead, where its cubes are only counted
    has_pi: bool = False
    whole: "Kind | None" = None  # the kind that it works backwards

    @property
    def finds(self) -> str:
        """As the option `find` names it."""
        return _QUANTITY.get(self.asks, "length")

    @property
    def is_counted(self) -> bool:
        return not {"grid", "stacks"}.isdisjoint(self.needs.split())

    def suits_numbers(self, numbers: str | None) -> bool:
        if self.is_counted:
            return numbers in (None, "whole")
        return not (numbers == "fraction" and self.has_pi)

    def could_be(self, question: Question) -> bool:
        """It has all the question's fields, though it may need more."""
        known = {"shape", "unit", "find", *self.needs.split(), *self.allows.split()}
        return (
            question.shape == self.shape
            and question.find in (None, self.asks)
            and known >= set(stated(question))
        )

    def takes(self, question: Question) -> bool:
        return (
            self.could_be(question)
            and set(self.needs.split()) <= set(stated(question))
            and (not self.suits or self.suits(givens(question, float)))
        )

    def backwards(self, skill: str, level: Level, missing: str, working: Working, **more: Any) -> "Kind":
        """Its total is given, and a length is not."""
        needs = [each for each in self.needs.split() if each != missing or each == "sides"]
        total = [self.asks] if self.asks in TOTALS else []
        changes: Fields = {"needs": " ".join(needs + total), "asks": missing, "whole": self} | more
        return replace(self, skill=skill, level=level, working=working, **changes)

    def made_up(
        self, dice: Dice, scale: Exact = 1, spell: Callable[[Exact], Number] = as_decimal
    ) -> Question:
        """With whole lengths, which are then multiplied by `scale`."""
        if self.whole:
            full = self.whole.made_up(dice, scale, spell)
            hidden: Fields = {self.asks: full.sides[:-1] if full.sides else None}
            hidden |= {self.whole.asks: self.whole.solved(full), "find": full.find and self.asks}
            return replace(full, **hidden)
        needs = self.needs.split()
        values = (
            self.sample(dice) if self.sample else dice.lengths(*(each for each in needs if each in LENGTHS))
        )
        values |= {
            each: self.asks if each == "find" else True for each in needs if each in ("find", "grid", "net")
        }
        return Question(self.shape, **_with_lengths(values, _SCALED, lambda each: spell(each * scale)))

    def steps(self, question: Question) -> Sequence[Term]:
        return _steps(self, question)

    def solved(self, question: Question) -> Number:
        return spelling(question)(self.steps(question)[-1].value)

    def completed(self, question: Question, length: Number) -> Question:
        """With the missing length put in."""
        found: Fields = {self.asks: (*question.sides, length) if question.sides else length}
        return replace(question, **found) if self.whole else question


@lru_cache(maxsize=1024)
def _steps(kind: Kind, question: Question) -> Sequence[Term]:
    return kind.working(givens(question, term))


def spelling(question: Question) -> Callable[[Exact], Number]:
    return as_fraction if has_fractions(question) else as_decimal


def givens(question: Question, convert: Callable[[Fraction], object]) -> Givens:
    values = {name: getattr(question, name) for name in Question.__dataclass_fields__}
    return Givens(**_with_lengths(values, (*_SCALED, *TOTALS), convert))


def _with_lengths(
    values: Mapping[str, Any], names: Sequence[str], convert: Callable[[Any], object]
) -> Fields:
    changed = {name: convert(values[name]) for name in names if values.get(name) is not None}
    if values.get("sides"):
        changed["sides"] = tuple(map(convert, values["sides"]))
    return {**values, **changed}


@lru_cache(maxsize=1024)
def sketch_of(kind: Kind, question: Question) -> Sketch:
    """In true proportion. It refuses lengths that make no such shape."""
    full = kind.completed(question, kind.solved(question)) if kind.whole else question
    return kind.sketch(givens(full, float))
