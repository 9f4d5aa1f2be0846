"""Write the fraction that a picture shows."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from typing import Annotated, ClassVar

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.problems import Blanks
from worksheets.core.readers import Choice, Flag, Several, Whole
from worksheets.drawing.figures import Figure, Placed, beside
from worksheets.drawing.parts import box, fraction
from worksheets.drawing.style import Style
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.fraction.options import Options
from worksheets.topics.fraction.shapes import KINDS, MOST_CELLS, can_cut, refuse_undrawable, wholes
from worksheets.topics.fraction.terms import Terms
from worksheets.topics.fraction.writing import NOTE, TERM_BOX, note, term_boxes, text_of, told, with_others

_SCATTERINGS = 4  # of each number of parts


@dataclass(frozen=True, slots=True)
class Question:
    shaded: Annotated[int, Whole(1, 2 * MOST_CELLS)]
    parts: Annotated[int, Whole(2, MOST_CELLS)]  # of one whole
    picture: Annotated[str, Choice(*KINDS)] = "bar"
    at: Annotated[tuple[int, ...] | None, Several(Whole(1, MOST_CELLS))] = None  # None is the first ones
    hint: Annotated[bool | None, Flag()] = None  # the numerator is printed

    @property
    def terms(self) -> Terms:
        return Terms(self.shaded, self.parts)

    @property
    def places(self) -> set[int]:
        return {each - 1 for each in self.at} if self.at else set(range(self.shaded))

    @property
    def is_scattered(self) -> bool:
        places, is_ring = self.places, self.picture in ("circle", "square")
        return sum(((n - 1) % self.parts if is_ring else n - 1) not in places for n in places) > 1


class Name(TopicTask[Options, Question]):
    name = "name"
    question = Question
    levels: ClassVar = {"starter": "", "easy": "fractions", "medium": "fractions", "hard": "mixed_numbers"}
    uses = ("denominators", "picture")
    most_on_a_page = 10

    def questions(self, options: Options) -> Iterator[Question]:
        chance = Chance("scatter")
        for picture, parts in product(options.pictures, options.weighted_parts):
            if not can_cut(picture, parts):
                continue
            for place in range(1, parts + 1):
                yield Question(1, parts, picture, (place,) if place > 1 else None, hint=True)
            for shaded in range(1, parts):
                yield Question(shaded, parts, picture)
                if options.can_pair(picture, parts):
                    yield Question(parts + shaded, parts, picture)
                draws = (sorted(chance.sample(range(1, parts + 1), shaded)) for _ in range(_SCATTERINGS))
                scattered = (Question(shaded, parts, picture, at) for at in dict.fromkeys(map(tuple, draws)))
                yield from (each for each in scattered if each.is_scattered)

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        return options.violated_by(question.parts, picture=question.picture)

    def variant(self, question: Question) -> str:
        return question.picture

    def answer(self, question: Question) -> Blanks:
        shaded, parts, at = question.shaded, question.parts, question.at
        refuse_undrawable(question.picture, parts, shaded)
        if at and (not len(at) == len(set(at)) == shaded or max(at) > parts):
            raise refusal("fraction.wrong_places", found=shaded, parts=parts)
        return (parts if question.hint else question.terms.written,)

    def check(self, question: Question, answer: Blanks) -> bool:
        [written] = answer
        if question.hint:
            return written == question.parts
        return Fraction(written) == sum(Fraction(1, question.parts) for _ in question.places)

    def level(self, question: Question) -> Level:
        if question.hint:
            return "starter"
        return "hard" if question.shaded > question.parts else "medium" if question.is_scattered else "easy"

    def skill(self, question: Question) -> str:
        if question.shaded > question.parts:
            return "over-one"
        if question.picture == "set":
            return "set"
        return "scattered" if question.is_scattered else "several-parts" if question.shaded > 1 else "unit"

    def likeness(self, question: Question, answer: Blanks) -> Hashable:
        """First pictures have two or three answers, and taking them in turn would let a child guess."""
        return (question.picture, question.parts) if self.level(question) == "starter" else answer

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        count = 1 + (question.shaded > question.parts)
        picture = wholes(question.picture, question.parts, count, question.places, style)
        if question.hint:
            answer = fraction(question.shaded, box(filling[0], TERM_BOX, style), style)
        else:
            answer = term_boxes(filling[0], style)
        figure = beside([picture, answer], 4, "middle")
        others = note(with_others("", _others(question), style), style, filling)
        below = Placed(others, figure.width - others.width, figure.height - 1)
        return Figure(figure.width, figure.height + NOTE - 1, (Placed(figure), below))

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        key = "why.name_set" if question.picture == "set" else "why.name"
        values = {"parts": question.parts, "shaded": question.shaded, "unit": Terms(1, question.parts)}
        return told(key, style, **values, fraction=question.terms)

    def answer_text(self, question: Question, answer: Blanks, options: Options, style: Style) -> str:
        if question.hint:
            return f"{question.shaded}/{answer[0]}"
        return with_others(text_of(answer, style), _others(question), style)


def _others(question: Question) -> list[str]:
    return [] if question.hint else question.terms.other_forms
