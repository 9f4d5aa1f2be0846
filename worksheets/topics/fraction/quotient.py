"""Write a division as a fraction, or a fraction as a division."""

import re
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from math import gcd
from typing import Annotated, ClassVar

from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.numbers import is_fraction
from worksheets.core.problems import Blanks
from worksheets.core.readers import Choice, Whole
from worksheets.drawing.arranging import with_height
from worksheets.drawing.figures import LABEL, SMALLEST, Figure, beside, stacked
from worksheets.drawing.no_break import unbroken
from worksheets.drawing.parts import Item, box, printed, row
from worksheets.drawing.phrases import column_width
from worksheets.drawing.style import Style
from worksheets.families.blanks import TYPED_BLANK
from worksheets.families.places import largest_as_long
from worksheets.families.task import Filling, TopicTask
from worksheets.families.typed_fields import question_from
from worksheets.topics.fraction.options import SMALL, Options
from worksheets.topics.fraction.shapes import whole
from worksheets.topics.fraction.terms import LARGEST, Terms, spread
from worksheets.topics.fraction.writing import TERM_BOX, equation, note, number, text_of, told, with_others

_STORIES = ("pizza", "juice", "ribbon", "clay", "rice", "water")
_TERMS = ("dividend", "divisor")
_MOST_WHOLES, _MOST_SHARES, _USUAL_SHARES = 4, 12, 8  # in a picture
_MOST_DIVIDEND, _MOST_IN_A_STORY, _MOST_DIVISORS = 20, 11, 30
_BAR, _CIRCLE, _PICTURE_HEIGHT = 4.6, 13.5, 22.0
_DIVISION_WIDTH, _STORY_HEIGHT = 21.0, 13.0
_DIVIDED = rf"([0-9]+|{TYPED_BLANK}) ?[÷:/] ?([0-9]+|{TYPED_BLANK})"
_TO_FRACTION = re.compile(rf"([0-9]+) ?[÷:/] ?([0-9]+)(?: ?= ?{TYPED_BLANK}?)?(?: with (bar|circle)s?)?")
_TO_DIVISION = re.compile(rf"([0-9]+)/([0-9]+) ?= ?{_DIVIDED}")


@dataclass(frozen=True, slots=True)
class Question:
    dividend: Annotated[int, Whole(1, LARGEST)]
    divisor: Annotated[int, Whole(2, LARGEST)]
    find: Annotated[str | None, Choice(*_TERMS)] = None  # the fraction is given, and this is not
    picture: Annotated[str | None, Choice("bar", "circle")] = None
    story: Annotated[str | None, Choice(*_STORIES)] = None

    @property
    def terms(self) -> Terms:
        return Terms(self.dividend, self.divisor)


class Quotient(TopicTask[Options, Question]):
    name = "quotient"
    question = Question
    levels: ClassVar = {"starter": "", **dict.fromkeys(("easy", "medium", "hard"), "fractions_as_quotients")}
    uses = ("denominators",)
    most_on_a_page = 18

    def questions(self, options: Options) -> Iterator[Question]:
        for divisor in spread(options.denominators_or(SMALL), _MOST_DIVISORS):
            has_picture = divisor <= (_MOST_SHARES if options.denominators else _USUAL_SHARES)
            for dividend in range(1, _MOST_DIVIDEND + 1):
                if has_picture and dividend <= _MOST_WHOLES and dividend % divisor:
                    yield from (Question(dividend, divisor, picture=each) for each in ("bar", "circle"))
                if gcd(dividend, divisor) > 1:
                    continue
                yield from (Question(dividend, divisor, each) for each in (None, *_TERMS))
                if 1 < dividend <= min(_MOST_IN_A_STORY, 2 * divisor + 1):
                    yield from (Question(dividend, divisor, story=each) for each in _STORIES)

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        return options.violated_by(question.divisor)

    def variant(self, question: Question) -> str:
        """The larger number must not always be the one to divide."""
        size = "over-one" if question.dividend > question.divisor else "under-one"
        return question.find or question.picture or size

    def likeness(self, question: Question, answer: Blanks) -> Hashable:
        """3 ÷ 4 and 3/4 would answer each other, and a story is told once."""
        return question.story or question.terms

    def answer(self, question: Question) -> Blanks:
        if sum(map(bool, (question.find, question.picture, question.story))) > 1:
            raise refusal("fraction.one_form")
        if question.picture and (question.dividend > _MOST_WHOLES or question.divisor > _MOST_SHARES):
            raise refusal("fraction.no_sharing", wholes=_MOST_WHOLES, most=_MOST_SHARES)
        return (question.terms[_TERMS.index(question.find)] if question.find else question.terms.written,)

    def check(self, question: Question, answer: Blanks) -> bool:
        [found] = answer
        if isinstance(found, str) or is_fraction(found) == bool(question.find):
            return False
        if question.find == "dividend":
            return question.terms.value * question.divisor == found
        return found * (question.terms.value if question.find else question.divisor) == question.dividend

    def level(self, question: Question) -> Level:
        if question.picture:
            return "starter"
        return "hard" if question.story else "medium" if question.find else "easy"

    def skill(self, question: Question) -> str:
        if question.picture or question.story:
            return "sharing" if question.picture else "story"
        return "to-division" if question.find else self.variant(question)

    def read(self, text: str) -> Question | None:
        if found := _TO_FRACTION.fullmatch(text):
            fields = dict(zip((*_TERMS, "picture"), filter(None, found.groups()), strict=False))
        elif found := _TO_DIVISION.fullmatch(text):
            fields = dict(zip(_TERMS, found.groups()[:2], strict=True))
            differing = [n for n in (0, 1) if found[n + 1] != found[n + 3]]
            if len(differing) != 1 or found[differing[0] + 3].isdigit():
                raise refusal("fraction.other_terms")
            fields["find"] = _TERMS[differing[0]]
        else:
            return None
        question = question_from(self, fields)
        return question if isinstance(question, Question) else None

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        if question.story:
            return _story(question, style, filling)
        division: list[Item] = [question.dividend, style.sign("/"), question.divisor]
        if question.find:
            width = style.box_width([largest_as_long(max(question.terms))])
            division[2 * _TERMS.index(question.find)] = box(filling[0], width, style)
            return row([number(question.terms, style), "=", *division], style)
        figure = equation(
            row(division, style, 1.5), _DIVISION_WIDTH, question.terms.other_forms, style, filling
        )
        return stacked([_shared(question, style), figure], 1) if question.picture else figure

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        terms = question.terms
        key = "why.to_division" if question.find else "why.to_fraction"
        if question.picture or question.story:
            key = "why.sharing" if question.picture else "why.shared_amount"
        return told(key, style, above=terms.above, below=terms.below, unit=Terms(1, terms.below), end=terms)

    def answer_text(self, question: Question, answer: Blanks, options: Options, style: Style) -> str:
        return with_others(text_of(answer, style), [] if question.find else question.terms.other_forms, style)


def _shared(question: Question, style: Style) -> Figure:
    """Every whole is cut for all who share it, and one share is a part of each."""
    if question.picture == "bar":
        wholes = stacked([whole("bar", question.divisor, [0], _BAR)] * question.dividend, 1.2)
    else:
        wholes = beside([whole("circle", question.divisor, [0], _CIRCLE)] * question.dividend, 1.5)
    room = with_height(wholes, _PICTURE_HEIGHT)
    caption = style.say("shared", count=question.dividend, shares=question.divisor)
    return stacked([style.paragraph(caption, column_width(style), SMALLEST + 1), room], 1)


def _story(question: Question, style: Style, filling: Filling) -> Figure:
    """The child writes the division too, as working."""
    amount = unbroken(style.say(f"amount.{question.story}", count=question.dividend))
    text = style.say(f"story.{question.story}", amount=amount, shares=question.divisor)
    words = style.paragraph(text, column_width(style), LABEL + 1, "given")
    width = max(TERM_BOX, style.box_width([largest_as_long(max(question.terms))]))
    first, second = (
        box(printed(each, style, "working") if filling else None, width, style) for each in question.terms
    )
    line = equation(row([first, style.sign("/"), second], style, 1), 0, (), style, filling)
    unit = style.lines([style.say(f"share_in.{question.story}")], LABEL, "given")
    others = note(with_others("", question.terms.other_forms, style), style, filling)
    top = Figure(column_width(style), max(words.height, _STORY_HEIGHT), words.shapes)
    return stacked([top, stacked([row([line, unit], style, 1), others], 0, "end")], 0.5)
