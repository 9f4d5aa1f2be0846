"""Work out an angle from the others in its figure."""

from collections.abc import Iterator
from typing import ClassVar

from worksheets.core.chance import Chance
from worksheets.core.errors import Refusal
from worksheets.core.levels import Level
from worksheets.core.numbers import Exact
from worksheets.core.problems import Blanks
from worksheets.drawing.figures import SMALLEST, Figure, stacked
from worksheets.drawing.parts import row
from worksheets.drawing.style import Style
from worksheets.families.amounts import calculation
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.angle.marks import degrees_box, in_room
from worksheets.topics.angle.options import Options
from worksheets.topics.angle.rules import (
    RULES,
    SET_SQUARE_CORNERS,
    SET_SQUARES,
    SHAPES,
    Question,
    missing_angle,
)
from worksheets.topics.angle.sketches import ROOM, sketch

# Each level's figures, with how many angles are known in them.
_KNOWN: dict[Level, dict[str, tuple[int, ...]]] = {
    "easy": {"sum": (2,), "part": (2,), "right": (1,), "line": (1,), "point": (1,), "crossing": (1,)},
    "medium": {"part": (3,), "line": (2,), "point": (2, 3), "crossing": (2,)}
    | dict.fromkeys(SET_SQUARES, (2,)),
    "hard": {"triangle": (2,), "exterior": (2,), "apex": (1,), "base": (1,), "polygon": (3,)},
    "expert": {"polygon": (4, 5, 5, 5)},  # most hexagons are passed over as crowded
}
_LEAST_USUAL = 25


class Missing(TopicTask[Options, Question]):
    name = "missing"
    question = Question
    levels: ClassVar = {"easy": "", "medium": "missing_angles", "hard": "angle_sums", "expert": "angle_sums"}
    uses = ("figures", "step")
    most_on_a_page = 10

    def sample(self, options: Options, level: Level, chance: Chance) -> Question | None:
        figures = [
            each
            for each in _KNOWN[level]
            if (each in options.figures if options.figures else each not in SET_SQUARES)
        ]
        return self.sample_of(chance.pick(figures), options, level, chance) if figures else None

    def sample_of(self, variant: str, options: Options, level: Level, chance: Chance) -> Question | None:
        if variant not in _KNOWN[level]:
            return None
        angles = _known_angles(variant, chance.pick(_KNOWN[level][variant]), options.degrees_step, chance)
        turned = chance.pick((0, 0, 0, 10, 180, 350))
        if variant in ("point", "right", *SET_SQUARES):
            turned = chance.below(4) * 90 + (chance.below(6) * 15 if variant == "point" else 0)
        question = Question(variant, angles, chance.below(len(angles) + 1), turned)
        try:
            drawn = sketch(question) if _is_worth_asking(question) else None
        except Refusal:
            return None
        return question if drawn and not drawn.is_crowded and drawn.fits() else None

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        if options.figures and question.figure not in options.figures:
            yield "figures"
        if any(each % (options.step or 1) for each in question.angles):
            yield "step"

    def variant(self, question: Question) -> str:
        return question.figure

    def answer(self, question: Question) -> Blanks:
        sketch(question)  # refuses a figure that cannot be labelled
        return (missing_angle(question),)

    def check(self, question: Question, answer: Blanks) -> bool:
        """Going once round a shape turns through 360°, and angles side by side must close."""
        [size], known = map(int, answer), question.angles
        corners = {
            "apex": (*known, *known, size),
            "base": (*known, size, size),
            "exterior": (*known, 180 - size),
        }
        if question.figure in SHAPES:
            return sum(180 - each for each in corners.get(question.figure, (*known, size))) == 360
        if question.figure in ("part", "overlap"):
            *parts, whole = sorted((*known, size))
            return sum(parts) == whole == max(known)
        rest = {"right": 270, "point": 0, "line": 180}.get(question.figure, 360 - 2 * size)
        if question.figure == "crossing":
            rest = 180 if known[1:] else 2 * (180 - known[0])
        return sum(known) + size + rest == 360

    def level(self, question: Question) -> Level:
        figure, count = question.figure, len(question.angles)
        if figure in SHAPES:
            return "expert" if count > 3 else "hard"
        return "medium" if figure in SET_SQUARES or count > RULES[figure].fewest else "easy"

    def skill(self, question: Question) -> str:
        return question.figure

    def magnitude(self, question: Question) -> Exact:
        return len(question.angles)

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        letter = style.say("letter")
        answer = row([style.say("letter_is", letter=letter), degrees_box(filling[0], style)], style)
        parts = [in_room(sketch(question).figure(letter), *ROOM), answer]
        if question.figure in SET_SQUARES:
            parts.insert(0, style.lines([style.say("set_squares")], SMALLEST))
        return stacked(parts, 1.5, "middle")

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        figure, known, size = question.figure, question.angles, missing_angle(question)
        if figure == "crossing" and len(known) == 1:
            return [style.say("why.opposite")]
        values = {
            "total": question.total,
            "triangles": len(known) - 1,
            "first": known[0],
            "second": known[-1],
        }
        rule = style.say("rule." + figure, **values)
        if figure == "base":
            return [rule, calculation(180, "-", known[0], style), calculation(2 * size, "/", 2, style)]
        if figure == "overlap":
            return [rule, calculation(max(known), "-", min(known), style)]
        if figure == "exterior":
            return [rule, f"180 − {known[0]} − {known[1]} = {180 - size}", f"180 − {180 - size} = {size}"]
        sign, terms = (" + ", known) if question.is_sum else (" − ", (question.total, *question.others))
        return [rule, f"{sign.join(map(str, terms))} = {size}"]

    def answer_text(self, question: Question, answer: Blanks, options: Options, style: Style) -> str:
        return f"{answer[0]}°"


def _is_worth_asking(question: Question) -> bool:
    figure, angles, size = question.figure, question.angles, missing_angle(question)
    # Only for opposite angles is it the method to copy a number.
    can_be_copied = size in angles and (figure, len(angles)) != ("crossing", 1)
    return figure in SET_SQUARES or (
        size >= _LEAST_USUAL and size not in (90, 180) and 180 not in angles and not can_be_copied
    )


def _known_angles(figure: str, count: int, step: int, chance: Chance) -> tuple[int, ...]:
    def between(least: int, most: int) -> int:
        return step * chance.between(-(-least // step), most // step)

    if figure in SET_SQUARES:
        return tuple(map(chance.pick, SET_SQUARE_CORNERS))
    if figure == "part":
        whole = between(40 * count, 165)
        return whole, *(
            between(_LEAST_USUAL, (whole - _LEAST_USUAL) // (count - 1)) for _ in range(count - 1)
        )
    if figure == "polygon":
        usual = 180 * (count - 1) // (count + 1)
        return tuple(between(usual - 30, usual + 30) for _ in range(count))
    most = {"point": 335 if count == 1 else 380 // count, "right": 65, "apex": 75, "base": 120}
    return tuple(between(_LEAST_USUAL, most.get(figure, 155 if count == 1 else 100)) for _ in range(count))
