"""Read and write Roman numerals."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Annotated, ClassVar

from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.problems import Blanks
from worksheets.core.readers import Reader, Whole, scalar
from worksheets.core.spelling import plain
from worksheets.drawing.figures import Figure
from worksheets.drawing.style import Style
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.place.digits import digits_of
from worksheets.topics.place.options import Options
from worksheets.topics.place.two_forms import TwoForms

_GREATEST, _FIRST_MAX, _LATER_MAX = 3_999, 100, 1_000
_LATER_FROM_GRADE = 5
_VALUES = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000}
_DIGITS = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
_STANDARD = re.compile("(?=.)M{0,3}(CM|CD|D?C{0,3})(XC|XL|L?X{0,3})(IX|IV|V?I{0,3})")


class Letters(Reader[str]):
    def read(self, raw: object) -> str:
        letters = plain(scalar(raw)).upper()
        if not _STANDARD.fullmatch(letters):
            raise refusal("place.not_roman", value=scalar(raw))
        return letters


@dataclass(frozen=True, slots=True)
class Question:
    arabic: Annotated[int | None, Whole(1, _GREATEST)] = None
    roman: Annotated[str | None, Letters()] = None

    @property
    def number(self) -> int:
        return self.arabic or _value(self.roman or "")


class Roman(TopicTask[Options, Question]):
    name = "roman"
    question = Question
    levels: ClassVar = {"easy": "", "medium": "hundreds", "hard": "hundreds"}
    uses = ("max", "direction")
    most_on_a_page = 18

    def resolve(self, options: Options, own: Sequence[Question]) -> Options:
        if own:
            # A box that went by the value of a numeral would tell how large it is.
            return options.around_own([each.arabic or _GREATEST for each in own])
        if options.max and options.max > _GREATEST:
            raise refusal("place.too_large", "max", task=self.name, most=_GREATEST)
        return options.for_the_grade(
            _LATER_MAX if (options.for_grade or 0) >= _LATER_FROM_GRADE else _FIRST_MAX
        )

    def questions(self, options: Options) -> Iterator[Question]:
        for number in range(1, min(options.largest, _GREATEST) + 1):
            yield Question(roman=_letters(number)) if options.is_read(number) else Question(number)

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        return options.violated_by(question.number, direction=self.variant(question))

    def variant(self, question: Question) -> str:
        return "read" if question.roman else "write"

    def answer(self, question: Question) -> Blanks:
        if bool(question.arabic) == bool(question.roman):
            raise refusal("place.one_form", forms=["`arabic=14`", "`roman=XIV`"])
        return (question.number if question.roman else _letters(question.number).lower(),)

    def check(self, question: Question, answer: Blanks) -> bool:
        """Each direction is checked by the other."""
        [value] = answer
        if question.roman:
            return isinstance(value, int) and 0 < value <= _GREATEST and _letters(value) == question.roman
        return _value(Letters().read(value)) == question.arabic

    def level(self, question: Question) -> Level:
        levels: dict[str, Level] = {"adding": "easy", "four-and-nine": "medium", "larger-pairs": "hard"}
        return levels[self.skill(question)]

    def skill(self, question: Question) -> str:
        places = [place for place, digit in digits_of(question.number).items() if digit in (4, 9)]
        return "larger-pairs" if any(places) else "four-and-nine" if places else "adding"

    def magnitude(self, question: Question) -> int:
        return question.number

    def instruction(self, options: Options, style: Style) -> str:
        return style.say(f"task.roman.{options.direction or 'both'}")

    def is_short(self, question: Question) -> bool:
        return question.arabic is None

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        longest = max(each for each in (8, 38, 88, 388, 888, 1888, 3888) if each <= options.largest)
        forms = TwoForms(_letters(longest), options, style)
        if question.roman:
            return forms.to_read(question.roman, filling[0])
        return forms.to_write(question.number, self.answer_text(question, filling.values, options, style))

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        values = [digit * 10**place for place, digit in digits_of(question.number).items() if digit]
        lines = [style.say("comma").join(f"{_letters(each)} = {style.written(each)}" for each in values)]
        return lines if self.skill(question) == "adding" else [*lines, style.say("why.before")]

    def answer_text(self, question: Question, answer: Blanks, options: Options, style: Style) -> str:
        return (
            super().answer_text(question, answer, options, style)
            if question.roman
            else "".join(map(str, answer)).upper()
        )


def _letters(number: int) -> str:
    """Every place has the pattern of the ones, in its own three letters."""
    letters = "".join(_VALUES) + "??"
    return "".join(
        _DIGITS[digit].translate(str.maketrans("IVX", letters[2 * place : 2 * place + 3]))
        for place, digit in digits_of(number).items()
    )


def _value(letters: str) -> int:
    values = [_VALUES[each] for each in letters]
    return sum(
        -each if each < after else each for each, after in zip_longest(values, values[1:], fillvalue=0)
    )
