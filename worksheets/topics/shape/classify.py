"""Circle all the names of a shape, or say if one kind is always, sometimes or never another."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import product
from typing import Annotated, ClassVar

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.problems import Blanks
from worksheets.core.readers import Choice
from worksheets.drawing.figures import LABEL, SMALLEST, Figure, beside, stacked
from worksheets.drawing.parts import padded
from worksheets.drawing.style import Style
from worksheets.families.task import Filling
from worksheets.topics.shape.asking import Prompting
from worksheets.topics.shape.catalogue import FORM, SHAPE, TURN, examples_of, is_disputed, names_of, some_turn
from worksheets.topics.shape.choices import CHOICES
from worksheets.topics.shape.family_tree import PARENTS, ancestry, how_often_is
from worksheets.topics.shape.flats import POLYGON_SHAPES
from worksheets.topics.shape.measuring import measured_names
from worksheets.topics.shape.names import QUADRILATERALS, TRIANGLES, described, word_for
from worksheets.topics.shape.options import Options
from worksheets.topics.shape.pictures import card, name_list, word_row

_CARD, _WIDTH = 28.0, 66.0
_FIRST_FAMILIES = ("rectangle", "rhombus", "square")
_BY_CORNERS = ("triangle", "quadrilateral", "pentagon")
_HOW_OFTEN = ("always", "sometimes", "never")
# Each property, with the kind of triangle or quadrilateral that it defines.
_PROPERTIES = {
    "four-right-angles": "rectangle",
    "four-equal-sides": "rhombus",
    "two-parallel-pairs": "parallelogram",
    "four-sides": "quadrilateral",
    "three-equal-sides": "equilateral",
    "an-obtuse-angle": "obtuse",
}


@dataclass(frozen=True, slots=True)
class Question:
    """Either a shape with names, or a statement that one kind is `also` another or `has` a property."""

    shape: Annotated[str | None, SHAPE] = None
    names: Annotated[tuple[str, ...] | None, CHOICES] = None
    form: Annotated[int, FORM] = 1
    turn: Annotated[int, TURN] = 0
    kind: Annotated[str | None, Choice(*PARENTS)] = None
    also: Annotated[str | None, Choice(*PARENTS)] = None
    has: Annotated[str | None, Choice(*_PROPERTIES)] = None

    @property
    def other(self) -> str:
        return self.also or _PROPERTIES.get(self.has or "", "")


def _is_fair(question: Question) -> bool:
    if question.also and {question.kind, question.also} == {"isosceles", "equilateral"}:
        return False
    # "Three equal sides" and "an obtuse angle" define a kind only among triangles.
    if question.has and question.other in TRIANGLES:
        return question.kind != "isosceles" and "triangle" in ancestry(question.kind or "")
    return question.kind != question.also


def _is_worth_asking(kind: str, other: str) -> bool:
    """It stays within one family. Two do not, so that a sentence about a quadrilateral can be "never"."""
    if other == "triangle":
        return kind in ("rhombus", "parallelogram")
    return ("triangle" in ancestry(kind)) == ("triangle" in ancestry(other))


@cache
def _statements(how_often: str) -> list[Question]:
    return [
        question
        for kind, other in product(PARENTS, repeat=2)
        if _is_worth_asking(kind, other) and how_often_is(kind, other) == how_often
        for question in (
            Question(kind=kind, also=other),
            *(Question(kind=kind, has=each) for each, defined in _PROPERTIES.items() if defined == other),
        )
        if _is_fair(question)
    ]


def _sentence(question: Question, style: Style) -> str:
    kind = style.term(f"a.{question.kind}")
    if question.has:
        text = style.term("has." + question.has, kind=kind)
    else:
        text = style.term("is_also", kind=kind, other=style.term("a." + question.other))
    return text[0].upper() + text[1:]


class Classify(Prompting[Question]):
    name = "classify"
    question = Question
    levels: ClassVar = {"easy": "", "medium": "kinds_of_triangle", "hard": "kinds_of_triangle"}
    asks: ClassVar = {"name": ("easy", "medium"), "always": ("hard",)}
    uses = ("ask", "names")
    most_on_a_page = 12

    def sample_asking(self, ask: str, options: Options, level: Level, chance: Chance) -> Question | None:
        if ask == "always":
            fitting = _fitting_statements(self, chance.pick(_HOW_OFTEN), options)
            return chance.pick(fitting) if fitting else None
        if level == "easy":
            # Some have another number of corners, or "quadrilateral" would always be right.
            rival = chance.pick(("triangle", "pentagon")) if options.knows("pentagon") else "triangle"
            others = chance.pick(("kite", "trapezium", "parallelogram", "quadrilateral"))
            shape = chance.pick((*_FIRST_FAMILIES, others, chance.pick(examples_of(rival))))
            chosen = [rival, "quadrilateral", *chance.sample(_FIRST_FAMILIES, 2)]
            names = [each for each in (*_BY_CORNERS, *_FIRST_FAMILIES) if each in chosen]
        else:
            is_triangle = chance.below(2)
            shape = chance.pick(examples_of("triangle" if is_triangle else "quadrilateral"))
            kinds = TRIANGLES if is_triangle else (*_FIRST_FAMILIES, *(set(QUADRILATERALS) - {"rhombus"}))
            clear = sorted(each for each in kinds if not is_disputed(shape, each))
            met = list(filter(options.knows, clear))
            chosen = chance.sample(met if len(met) > 2 else clear, 4)
            names = [each for each in clear if each in chosen]
        return Question(shape, tuple(names), chance.between(1, 4), some_turn(shape, chance))

    def ask_of(self, question: Question) -> str:
        return "name" if question.shape else "always"

    def verdict(self, question: Question) -> str:
        return how_often_is(question.kind, question.other) if question.kind else ""

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        yield from super().violated(question, options)
        names = names_of(question.shape) if question.shape else ancestry(question.kind or "")
        if options.names and names.isdisjoint(options.names):
            yield "names"

    def likeness(self, question: Question, answer: Blanks) -> Hashable:
        return question.shape or (question.kind, question.other)

    def answer(self, question: Question) -> Blanks:
        shape, names, kind = question.shape, question.names, question.kind
        if kind and bool(question.also) != bool(question.has) and not (shape or names):
            if not _is_fair(question):
                raise refusal("shape.unfair_statement")
            return (how_often_is(kind, question.other),)
        if not (shape and names) or kind or question.other:
            raise refusal("shape.odd_family")
        if len(set(names)) < max(2, len(names)):
            raise refusal("shape.few_choices")
        if disputed := [each for each in names if is_disputed(shape, each)]:
            raise refusal("shape.unclear_name", value=shape, name=disputed[0], several=True)
        if names_of(shape).isdisjoint(names):
            raise refusal("shape.no_name", value=shape, choices=sorted(names_of(shape)))
        return tuple(each for each in names if each in names_of(shape))

    def check(self, question: Question, answer: Blanks) -> bool:
        if question.shape:
            return set(answer) == measured_names(question.shape, question.form).intersection(
                question.names or ()
            )
        examples = (measured_names(each, 1) for each in POLYGON_SHAPES)
        found = [question.other in names for names in examples if question.kind in names]
        return answer == ("always" if all(found) else "sometimes" if any(found) else "never",)

    def level(self, question: Question) -> Level:
        if not question.names:
            return "hard"
        return "easy" if set(question.names) <= {*_BY_CORNERS, *_FIRST_FAMILIES} else "medium"

    def skill(self, question: Question) -> str:
        if question.shape:
            return "triangles" if "triangle" in names_of(question.shape) else "quadrilaterals"
        return "inherited-properties" if question.has else "family-tree"

    def is_short(self, question: Question) -> bool:
        """A list of answers would tell how many names fit."""
        return False

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        width = min(_WIDTH, style.room)
        if question.shape:
            picture = card(question.shape, question.form, question.turn, _CARD, True)
            parts = [beside([picture, name_list(question.names or (), filling.values, style)], 3, "middle")]
        else:
            statement = style.paragraph(_sentence(question, style), width, LABEL + 1, "given")
            parts = [padded(statement, width, "start"), word_row(_HOW_OFTEN, filling.values, width, style)]
        if prompt := self.prompt(question, options, style):
            parts.insert(0, style.paragraph(prompt, width, SMALLEST))
        return stacked(parts, 1.5)

    def explain(self, question: Question, options: Options, style: Style) -> Sequence[str | Figure]:
        answer = [str(each) for each in self.answer(question)]
        if question.shape:
            return [described(each, style) for each in answer]
        kinds = dict.fromkeys((question.kind or "", question.other))
        told = [described(each, style) for each in kinds]
        if answer != ["sometimes"]:
            return [*told, style.say("why." + answer[0])]
        shapes = [each for each in POLYGON_SHAPES if question.kind in names_of(each)]
        cards = [
            card(next(each for each in shapes if (question.other in names_of(each)) == holds), 1, 0, 14, True)
            for holds in (True, False)
        ]
        return [*told, style.say("why.sometimes"), beside(cards)]

    def answer_text(self, question: Question, answer: Blanks, options: Options, style: Style) -> str:
        return "; ".join(word_for(str(each), style) for each in answer)


@lru_cache(maxsize=64)
def _fitting_statements(task: Classify, how_often: str, options: Options) -> list[Question]:
    statements = _statements(how_often)
    known = [each for each in statements if options.knows(each.kind or "") and options.knows(each.other)]
    return [each for each in known or statements if not any(task.violated(each, options))]
