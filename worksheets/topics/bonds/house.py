"""A number house: the two rooms of each floor make the number in the roof."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Annotated, ClassVar

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.problems import Blanks
from worksheets.core.readers import Choice, Several, Whole
from worksheets.drawing.figures import BOX, THICK, Box, Circle, Figure, Line, Placed, Shape, Text, rule
from worksheets.drawing.parts import box
from worksheets.drawing.style import Style
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.bonds.options import LARGEST, Options

_FLOORS, _MOST_FLOORS = 4, 11
_WIDTH, _EAVES, _ROOF, _WALL = 34.0, 3.0, 17.0, 1.2
_ROOM = (_WIDTH - 2 * _EAVES - 3 * _WALL) / 2
_SIDES = ("left", "right")


@dataclass(frozen=True, slots=True)
class Question:
    roof: Annotated[int, Whole(1, LARGEST)]
    floors: Annotated[tuple[int, ...], Several(Whole(0, LARGEST), most=_MOST_FLOORS)]  # one given on each
    sides: Annotated[tuple[str, ...] | None, Several(Choice(*_SIDES), most=_MOST_FLOORS)] = None

    @property
    def rooms(self) -> list[tuple[int, str]]:
        """Each given number with its side, which is the left unless `sides` says."""
        return list(zip(self.floors, self.sides or ["left"] * len(self.floors), strict=True))

    @property
    def is_in_order(self) -> bool:
        steps = {below - above for above, below in pairwise(self.floors)}
        return steps in ({1}, {-1}) and len(set(self.sides or ())) <= 1


class House(TopicTask[Options, Question]):
    name = "house"
    question = Question
    levels: ClassVar = {"easy": "", "medium": "number_bonds", "hard": "fact_families"}
    uses = ("max", "whole")
    most_on_a_page = 6

    def sample(self, options: Options, level: Level, chance: Chance) -> Question | None:
        # Out of order, 6 is the least roof with a different pair for every floor.
        low = 2 if options.whole or options.asked_or(10) <= 5 else 5 if level == "easy" else 6
        if not (
            roofs := options.wholes(11, options.asked_or(20)) if level == "hard" else options.wholes(low, 10)
        ):
            return None
        roof = chance.pick(roofs)
        if level != "easy":
            # No pair comes twice, or 3 and 7 would answer 7 and 3.
            smaller = chance.sample(range(roof // 2 + 1), _FLOORS)
            floors = tuple(chance.pick((part, roof - part)) for part in smaller)
            return Question(roof, floors, tuple(chance.pick(_SIDES) for _ in floors))
        count = min(_FLOORS, roof + 1)
        start = chance.between(0, roof + 1 - count)
        floors = tuple(range(start, start + count))[:: chance.pick((1, -1))]
        return Question(roof, floors, ("right",) * count if chance.below(4) == 0 else None)

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        return options.violated_by(question.roof)

    def answer(self, question: Question) -> Blanks:
        if question.sides and len(question.sides) != len(question.floors):
            raise refusal("bonds.sides_and_floors", floors=len(question.floors))
        if max(question.floors) > question.roof:
            raise refusal("bonds.part_too_large", part=max(question.floors), whole=question.roof)
        return tuple(question.roof - each for each in question.floors)

    def check(self, question: Question, answer: Blanks) -> bool:
        floors = zip(question.floors, answer, strict=True)
        return {given + int(written) for given, written in floors} == {question.roof}

    def level(self, question: Question) -> Level:
        return "hard" if question.roof > 10 else "easy" if question.is_in_order else "medium"

    def skill(self, question: Question) -> str:
        return {"easy": "in-order", "medium": "out-of-order", "hard": "over-ten"}[self.level(question)]

    def magnitude(self, question: Question) -> int:
        return question.roof

    def likeness(self, question: Question, answer: Blanks) -> Hashable:
        """Houses with the same roof answer each other."""
        return question.roof

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        foot, middle = _ROOF + len(question.floors) * (BOX + _WALL) + _WALL, _WIDTH / 2
        shapes: list[Shape] = [
            Box(25, 2.5, 3.6, 9, weight=THICK),  # the chimney
            Line(((0, _ROOF), (middle, 0), (_WIDTH, _ROOF)), weight=THICK, closed=True, fill="#eeeeee"),
            Circle(middle, 10.4, 5.4, fill="paper"),
            Text(middle, 10.4, str(question.roof), bold=True),
            Box(_EAVES, _ROOF, _WIDTH - 2 * _EAVES, foot - _ROOF, weight=THICK),
            rule(0, foot, _WIDTH, foot, weight=THICK),
        ]
        for floor, (given, side) in enumerate(question.rooms):
            y, places = _ROOF + _WALL + floor * (BOX + _WALL), (_EAVES + _WALL, middle + _WALL / 2)
            own, other = places if side == "left" else places[::-1]
            shapes += [
                Box(own, y, _ROOM, BOX, radius=1, fill="#eeeeee"),
                Text(own + _ROOM / 2, y + BOX / 2, str(given)),
                Placed(box(filling[floor], _ROOM, style), other, y),
            ]
        return Figure(_WIDTH, foot, tuple(shapes))

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        known, roof = question.floors[0], question.roof
        rule_of_floors = style.say("why.in_order" if question.is_in_order else "why.floors", whole=roof)
        return [style.say("why.part", known=known, rest=roof - known, whole=roof), rule_of_floors]
