"""Choose the expression that a phrase or a small situation describes."""

import re
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, ClassVar

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.numbers import Exact
from worksheets.core.problems import Blanks, Value
from worksheets.core.readers import Choice
from worksheets.drawing.figures import DIGITS, LABEL, Figure, beside, flowed, scaled, stacked
from worksheets.drawing.no_break import NO_BREAK
from worksheets.drawing.parts import choices, padded
from worksheets.drawing.phrases import column_width
from worksheets.drawing.style import Style
from worksheets.families.task import Filling, TopicTask
from worksheets.families.typed_fields import typed_pairs
from worksheets.topics.expression.letters import ITALICS
from worksheets.topics.expression.options import Options
from worksheets.topics.expression.parser import Formulas, parsed
from worksheets.topics.expression.steps import stepped_value, with_values
from worksheets.topics.expression.tree import (
    BLANK,
    Node,
    Numeral,
    Operation,
    Unknown,
    has_brackets,
    nodes,
    numeral,
    signs,
    text_of,
    unknowns,
    value_of,
)
from worksheets.topics.expression.typeset import Typesetter, inline_text
from worksheets.topics.expression.wordings import (
    NAMES,
    PATTERNS,
    SITUATIONS,
    filled,
    numbers_for,
    rivals_of,
    term_count,
    wordings_with,
)
from worksheets.topics.expression.writing import explained, told

_PLACES = "abcd"  # of the choices, in reading order
_WORDING, _TERMS = Choice(*PATTERNS), Formulas(len(NAMES))
_LARGEST = 9_999
_TRIALS, _OTHER_TRIALS = (101, 211, 307), (53, 149, 401)  # values for the letter
_SENTENCE = LABEL + 1
_CHOICE_SCALE, _LEAST_SCALE = 0.88, 0.7
_RING, _GAP = 3.3, 1.0  # the width that circling adds to a choice, and that between two
_LEAST_LINES = 2
_LONE_X = re.compile(r"(?<![A-Za-z])(x)(?![A-Za-z])")
_BEFORE_LAST_TERM = re.compile(r" (?=(?:[0-9]+|[a-z])\.?$)")  # a term must not have a line to itself
_STEPS = {"+": "adding", "-": "subtracting", "*": "multiplying", "/": "dividing"}


@dataclass(frozen=True, slots=True)
class Question:
    wording: Annotated[str, _WORDING]
    terms: Annotated[tuple[str, ...], _TERMS]
    choices: Annotated[tuple[str, ...], Formulas(len(_PLACES))]

    @property
    def meant(self) -> Node:
        return _meant(self.wording, self.terms)

    @property
    def offered(self) -> dict[Value, Node]:
        return {place: parsed(each)[0] for place, each in zip(_PLACES, self.choices, strict=False)}


class Describe(TopicTask[Options, Question]):
    name = "words"
    question = Question
    # A grade that has not met letters gets the first level, which has none.
    levels: ClassVar = dict.fromkeys(("easy", "medium", "hard"), "letters")
    uses = ("times_sign",)
    most_on_a_page = 8
    cost = 50

    def sample(self, options: Options, level: Level, chance: Chance) -> Question | None:
        wording = chance.pick(wordings_with(2 if level == "medium" else 3))
        terms = list(map(str, numbers_for(wording, chance)))
        if level != "easy":
            terms[1] = chance.pick("xxy")
        if len(set(terms)) < len(terms):
            return None
        return _with_choices(wording, terms, options.times_sign is not False, chance)

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        if options.times_sign is not None:
            yield from options.violated_in_signs(*filter(unknowns, question.offered.values()))

    def variant(self, question: Question) -> str:
        return "situation" if question.wording in SITUATIONS else "phrase"

    def likeness(self, question: Question, answer: Blanks) -> Hashable:
        return question.wording

    def answer(self, question: Question) -> Blanks:
        return (_fitting_choice(question),)

    def check(self, question: Question, answer: Blanks) -> bool:
        [place] = answer
        chosen = question.offered.get(place)
        return chosen is not None and _stepped_values(chosen) == _stepped_values(question.meant)

    def level(self, question: Question) -> Level:
        if not any(map(str.isalpha, question.terms)):
            return "easy"
        return "medium" if len(question.terms) == 2 else "hard"

    def skill(self, question: Question) -> str:
        return f"{self.variant(question)}-with-{'numbers' if self.level(question) == 'easy' else 'letter'}"

    def is_short(self, question: Question) -> bool:
        return False

    def read(self, text: str) -> Question | None:
        """The choices may be left out."""
        pairs = typed_pairs(text) or {}
        if set(pairs) != {"wording", "terms"}:
            return None
        wording, terms = _WORDING.read(pairs["wording"]), _TERMS.read(pairs["terms"])
        return _with_choices(wording, terms, True, Chance(wording, *terms))

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        width = column_width(style)
        words = _paragraph(question, width, style)
        least = style.lines([""] * _LEAST_LINES, _SENTENCE).height
        offered = _two_abreast(question.offered, filling[0], width, style)
        return stacked([Figure(width, max(least, words.height), words.shapes), offered], 1.5)

    def explain(self, question: Question, options: Options, style: Style) -> Sequence[str | Figure]:
        """The inner operation first. A situation says what each one finds."""
        meant, chosen = question.meant, question.offered[self.answer(question)[0]]
        steps = sorted(
            (each for each in nodes(meant) if isinstance(each, Operation)), key=lambda n: len(signs(n))
        )
        reasons = _words_of(question.wording, question.terms, style)[1:] or [
            style.say("why." + _STEPS[each.sign]) for each in steps
        ]
        lines = [explained(reason, [tree], style) for reason, tree in zip(reasons, steps, strict=True)]
        if chosen != meant:
            lines.append(told("written", [chosen], style))
        return [*lines, *[style.say("why.needs_brackets")] * has_brackets(meant)]

    def answer_text(self, question: Question, answer: Blanks, options: Options, style: Style) -> str:
        return inline_text(question.offered[answer[0]], style)


def _term_trees(wording: str, terms: Sequence[str]) -> list[Node]:
    """A 1 would need other grammar."""
    trees = [parsed(each)[0] for each in terms]
    numbers = [each for each in trees if isinstance(each, Numeral) and each.text.isdigit()]
    letters = [each for each in trees if isinstance(each, Unknown) and each.name != BLANK]
    is_usable = len(letters) <= 1 and all(2 <= each.value <= _LARGEST for each in numbers)
    if not (is_usable and len(numbers) + len(letters) == len(trees) == term_count(wording)):
        raise refusal("expression.odd_terms", value=wording, count=term_count(wording), limit=_LARGEST)
    return trees


def _with_choices(wording: str, terms: Sequence[str], has_times_sign: bool, chance: Chance) -> Question:
    trees = _term_trees(wording, terms)
    offered = (text_of(filled(each, trees, has_times_sign)) for each in rivals_of(wording, chance))
    return Question(wording, tuple(terms), tuple(offered))


@lru_cache(maxsize=1024)
def _meant(wording: str, terms: tuple[str, ...]) -> Node:
    return filled(PATTERNS[wording], _term_trees(wording, terms))


@lru_cache(maxsize=1024)  # a new problem is asked for its answer several times
def _fitting_choice(question: Question) -> Value:
    meant, offered = question.meant, question.offered
    letters = set(unknowns(meant))
    if not letters and value_of(meant) < 0:
        raise refusal("expression.below_zero", value=text_of(meant))
    if len(offered) < 2 or not letters.issuperset(unknowns(*offered.values())):
        raise refusal("expression.odd_choices")
    values = {n: value_of(meant, n) for n in (_TRIALS if letters else _TRIALS[:1])}
    fitting = [
        place for place, tree in offered.items() if all(value_of(tree, n) == values[n] for n in values)
    ]
    if len(fitting) != 1:
        raise refusal("expression.not_one_choice", value=text_of(meant), several=bool(fitting))
    return fitting[0]


@lru_cache(maxsize=1024)
def _stepped_values(tree: Node) -> list[Exact]:
    if not (letters := unknowns(tree)):
        return [stepped_value(tree)] * len(_OTHER_TRIALS)
    return [stepped_value(with_values(tree, dict.fromkeys(letters, numeral(n)))) for n in _OTHER_TRIALS]


def _words_of(wording: str, terms: Sequence[str], style: Style) -> list[str]:
    """What the child reads, and then any reasons for the steps."""
    return style.say("wording." + wording, **dict(zip(NAMES, map(style.decimal, terms), strict=False))).split(
        "|"
    )


def _two_abreast(offered: dict[Value, Node], chosen: Value | None, width: float, style: Style) -> Figure:
    """Long choices are set smaller, so that the page keeps its two columns."""
    lines, half = {place: Typesetter(style).line(tree) for place, tree in offered.items()}, (width - _GAP) / 2
    fitting = (half - _RING) / max(each.width for each in lines.values())
    scale = max(_LEAST_SCALE, min(_CHOICE_SCALE, fitting))
    cards = (choices({place: scaled(each, scale)}, chosen, style) for place, each in lines.items())
    return flowed((padded(each, half - 0.01, "start") for each in cards), width, _GAP)


def _paragraph(question: Question, width: float, style: Style) -> Figure:
    """Its letter is the same italic one as in the choices. An x holds its place, since `a` is a word too."""
    name = next((each for each in question.terms if each in ITALICS), "x")
    terms = ["x" if each == name else each for each in question.terms]
    text = _BEFORE_LAST_TERM.sub(NO_BREAK, _words_of(question.wording, terms, style)[0])
    letter = scaled(Typesetter(style).line(Unknown(name)), _SENTENCE / DIGITS + 0.05)
    lines = (
        [
            letter if each == "x" else style.lines([each], _SENTENCE, "given")
            for each in _LONE_X.split(line)
            if each
        ]
        for line in style.wrap(text, width - 1.5, _SENTENCE)
    )
    return stacked((beside(each, 0, "end") for each in lines), 0)
