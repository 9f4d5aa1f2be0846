"""A calculation with boxes for some of its digits, and its typed form: `3_ + _5 = 82`."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Annotated

from worksheets.core.errors import refusal
from worksheets.core.readers import Choice, Reader, Several, scalar
from worksheets.core.spelling import recognise

SIGNS = ("+", "-", "*")
BOX = "_"
LONGEST = 6  # digits in a number
LONGEST_FACTORS = (4, 2)

_OTHER_BOXES = re.compile(r"[?□☐◻▢■○◯〇●]|\[\]")
_TYPED = re.compile(r"([0-9_]+)([-+*×x·])([0-9_]+)=(?:([0-9_]+)\+([0-9_]+)=)?([0-9_]+)")


class Pattern(Reader[str]):
    """A number's digits, with `_` for each box."""

    def read(self, raw: object) -> str:
        text = scalar(raw)
        if not re.fullmatch(rf"0|[1-9_][0-9_]{{0,{LONGEST - 1}}}", text):
            raise refusal("digits.odd_number", value=text, most=LONGEST)
        return text


@dataclass(frozen=True, slots=True)
class Question:
    left: Annotated[str, Pattern()]
    sign: Annotated[str, Choice(*SIGNS)]
    right: Annotated[str, Pattern()]
    result: Annotated[str, Pattern()]
    # Of a long multiplication: by the ones, and by the tens, which ends in its 0.
    partials: Annotated[tuple[str, ...] | None, Several(Pattern(), most=2)] = None

    @property
    def rows(self) -> tuple[str, ...]:
        return (self.left, self.right, *(self.partials or ()), self.result)

    @property
    def boxes(self) -> int:
        return "".join(self.rows).count(BOX)

    def filled(self, digits: Iterable[object]) -> "Question":
        """With these in its boxes, in the order of `rows`."""
        rest = iter(digits)
        return from_rows(self.sign, [re.sub(BOX, lambda _: str(next(rest)), each) for each in self.rows])


def from_rows(sign: str, rows: Sequence[str]) -> Question:
    return Question(rows[0], sign, rows[1], rows[-1], tuple(rows[2:-1]) or None)


def refuse_misshapen(question: Question) -> None:
    lengths, partials = (len(question.left), len(question.right)), question.partials or ()
    if question.sign == "*" and any(each > most for each, most in zip(lengths, LONGEST_FACTORS, strict=True)):
        raise refusal("digits.long_factors", left=LONGEST_FACTORS[0], right=LONGEST_FACTORS[1])
    is_long = question.sign == "*" and lengths[1] > 1
    if len(partials) != 2 * is_long or (is_long and not re.fullmatch(".+0", partials[1])):
        raise refusal("digits.odd_partials")
    if not question.boxes:
        raise refusal("digits.no_box")


def read_question(text: str) -> Question | None:
    if not (found := _TYPED.fullmatch(_OTHER_BOXES.sub(BOX, text.replace(" ", "")))):
        return None
    left, sign, *others = filter(None, found.groups())
    return from_rows(recognise(sign, SIGNS) or "*", [Pattern().read(each) for each in (left, *others)])


def question_text(question: Question, sign: str) -> str:
    partials = [" + ".join(question.partials)] if question.partials else []
    return " = ".join([f"{question.left} {sign} {question.right}", *partials, question.result])
