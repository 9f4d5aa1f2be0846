"""Read a number in words, and write one. The blank is the number either way, as records have no language."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, ClassVar

from worksheets.core.chance import Chance
from worksheets.core.grades import KINDERGARTEN
from worksheets.core.levels import Level
from worksheets.core.numbers import Exact, Number, Written, as_decimal
from worksheets.core.problems import Blanks
from worksheets.core.readers import Choice
from worksheets.drawing.figures import Figure
from worksheets.drawing.style import Style
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.place.digits import (
    LARGEST,
    Numeral,
    any_number,
    digits_of,
    from_digits,
    inner_zeros,
    parts_of,
)
from worksheets.topics.place.options import Options
from worksheets.topics.place.spelling import in_words
from worksheets.topics.place.two_forms import SOFT_HYPHEN, TwoForms

_SIZE = 14.0
_LONG, _FEW_PLACES = 10**8, 5  # such numbers mostly end in zeros, so they go by how much is spoken


@dataclass(frozen=True, slots=True)
class Question:
    number: Annotated[Number, Numeral()]
    write: Annotated[str, Choice("digits", "words")]


class NumberWords(TopicTask[Options, Question]):
    name = "words"
    question = Question
    levels: ClassVar = {"easy": "", "medium": "", "hard": "hundreds"}
    uses = ("max", "decimals", "direction")
    most_on_a_page = 14

    def resolve(self, options: Options, own: Sequence[Question]) -> Options:
        return options.around_own([each.number for each in own]) if own else options.for_the_grade(LARGEST)

    def sample(self, options: Options, level: Level, chance: Chance) -> Question | None:
        zeros, shortest = chance.between(1, 3) if level == "hard" else 0, 1 if options.largest <= 20 else 2
        number = any_number(options.largest, options.decimals or 0, zeros, chance, shortest)
        if level == "medium" and number < _LONG:
            number = from_digits({**digits_of(number), **chance.pick([{1: 1}, {0: 0}])})
        if not number:
            return None
        return Question(number, "digits" if options.is_read(number) else "words")

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        return options.violated_by(question.number, direction=self.variant(question))

    def variant(self, question: Question) -> str:
        return "read" if question.write == "digits" else "write"

    def answer(self, question: Question) -> Blanks:
        return (as_decimal(sum(parts_of(question.number))),)

    def check(self, question: Question, answer: Blanks) -> bool:
        return answer == (question.number,)

    def level(self, question: Question) -> Level:
        levels: dict[str, Level] = {"every-place": "easy", "zero-inside": "hard"}
        return levels.get(self.skill(question), "medium")

    def skill(self, question: Question) -> str:
        digits = digits_of(question.number)
        if inner_zeros(question.number):
            return "zero-inside"
        if question.number >= _LONG:
            return "many-places" if len(parts_of(question.number)) > _FEW_PLACES else "every-place"
        return "ends-in-zero" if digits[0] == 0 else "teens" if digits.get(1) == 1 else "every-place"

    def magnitude(self, question: Question) -> Exact:
        return question.number

    def instruction(self, options: Options, style: Style) -> str:
        # The script goes by the grade alone, as that of the words themselves does.
        script = style.say("script.first" if style.grade in (KINDERGARTEN, 1) else "script.later")
        text = style.say(f"task.words.{options.direction or 'both'}", script=script)
        return text + style.say("script.zero") if options.decimals and options.direction != "read" else text

    def is_short(self, question: Question) -> bool:
        return question.write == "digits"

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        # Sevens have the longest words in English and German, and nines the longest readings in Japanese.
        longest = [in_words(Written(options.widest.text.replace("8", each)), style) for each in "79"]
        forms = TwoForms(max(longest, key=len), options, style, _SIZE, "")
        if question.write == "digits":
            return forms.to_read(in_words(question.number, style), filling[0])
        value = filling[0]
        return forms.to_write(
            question.number, None if isinstance(value, str | None) else in_words(value, style)
        )

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        # Large numbers are spoken in groups of digits, and small ones a place at a time.
        size, groups = int(style.say("spell.group")), defaultdict[int, dict[int, int]](dict)
        for place, digit in digits_of(question.number).items():
            groups[place // size if question.number >= 10**size else max(place, -1)][place] = digit
        parts = [style.written(each) for each in map(from_digits, groups.values()) if each]
        lines = [style.say("why.words", parts=" + ".join(parts))]
        return [*lines, style.say("why.unspoken")] if inner_zeros(question.number) else lines

    def answer_text(self, question: Question, answer: Blanks, options: Options, style: Style) -> str:
        if question.write == "digits":
            return super().answer_text(question, answer, options, style)
        return in_words(question.number, style).replace(SOFT_HYPHEN, "")
