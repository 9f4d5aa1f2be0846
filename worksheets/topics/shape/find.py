"""Circle all the shapes of one kind, or all with so many corners, in a row that has near misses."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, ClassVar

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.grades import KINDERGARTEN
from worksheets.core.levels import UP_TO_HARD, Level
from worksheets.core.problems import Blanks
from worksheets.core.readers import Choice, Several, Whole
from worksheets.drawing.arranging import rows_of
from worksheets.drawing.figures import LABEL, SMALLEST, Figure, beside, even_columns, stacked
from worksheets.drawing.parts import choices, overlaid
from worksheets.drawing.style import Style
from worksheets.families.task import Filling
from worksheets.topics.shape.asking import Asking
from worksheets.topics.shape.catalogue import (
    FLAT_COUNTS,
    FORM,
    SHAPE,
    TURN,
    count_of,
    countable,
    counted,
    examples_of,
    is_unclear,
    names_of,
    some_turn,
)
from worksheets.topics.shape.flats import FLATS, NEARLY, POLYGON_SHAPES
from worksheets.topics.shape.measuring import measured_count, measured_names
from worksheets.topics.shape.names import (
    BY_LOOK,
    BY_MARKS,
    NAMES,
    POLYGONS,
    SOLID_NAMES,
    TRIANGLES,
    described,
    is_everyday,
)
from worksheets.topics.shape.options import Options
from worksheets.topics.shape.pictures import LETTERS, card, corners_on, letter, right_angle_marks
from worksheets.topics.shape.solids import SOLIDS

_CARD, _LEAST_CARD, _MODEL, _GAP, _RING = 19.0, 14.5, 7.0, 0.5, 3.2
_FIRST = (*BY_LOOK, "quadrilateral")
_AT_LEVEL: dict[Level, tuple[str, ...]] = {
    "starter": _FIRST,
    "easy": (*_FIRST, "hexagon", *SOLID_NAMES),
    "medium": ("triangle", "square", "rectangle", "quadrilateral", "hexagon"),
    "hard": BY_MARKS,
}
_PLAIN = (
    "circle",
    "oval",
    "semicircle",
    "equilateral",
    "right",
    "square",
    "rectangle",
    "regular-hexagon",
    "star",
)


@dataclass(frozen=True, slots=True)
class Question:
    among: Annotated[tuple[str, ...], Several(SHAPE, most=len(LETTERS))]
    name: Annotated[str | None, Choice(*NAMES)] = None
    count: Annotated[str | None, Choice(*FLAT_COUNTS)] = None
    exactly: Annotated[int | None, Whole(1, 12)] = None
    forms: Annotated[tuple[int, ...], Several(FORM, most=len(LETTERS))] = (1,)
    turns: Annotated[tuple[int, ...], Several(TURN, most=len(LETTERS))] = (0,)

    def cards(self) -> list[tuple[str, int, int]]:
        """Short lists of forms and turns go round again."""
        forms, turns = self.forms, self.turns
        return [(each, forms[n % len(forms)], turns[n % len(turns)]) for n, each in enumerate(self.among)]


def _misses(name: str, level: Level) -> list[str]:
    """Shapes that are plainly not one, and the harder the level the more like one."""
    if name in SOLID_NAMES:
        shapes = list(SOLIDS)
    elif level == "starter":
        shapes = [*_PLAIN, "isosceles-trapezium", "parallelogram"]
    elif level == "hard":
        shapes = list(examples_of("triangle" if name in TRIANGLES else "quadrilateral"))
    elif level == "medium":
        near = [each for each, like in NEARLY.items() if name in names_of(like)]
        shapes = [*near, *near, "isosceles-trapezium", "kite", "parallelogram", "house"]
    else:
        shapes = [*_PLAIN, "rhombus", "isosceles-trapezium", "kite", "house", "parallelogram", "obtuse"]
    return [each for each in shapes if name not in names_of(each) and not is_unclear(each, name)]


def _forms(among: Sequence[str], level: Level, chance: Chance) -> tuple[int, ...]:
    """Each size has two forms. A shape that comes again takes another size."""
    sizes = {
        each: chance.shuffled((1, 3, 5)) if level in ("starter", "easy") else [*chance.shuffled((1, 3)), 5]
        for each in dict.fromkeys(among)
    }
    return tuple(sizes[each][among[:n].count(each) % 3] + chance.below(2) for n, each in enumerate(among))


class Find(Asking[Question]):
    name = "find"
    question = Question
    levels: ClassVar = {
        "starter": "",
        "easy": "solids",
        "medium": "sides_and_corners",
        "hard": "quadrilaterals",
    }
    asks: ClassVar = {
        "name": UP_TO_HARD,
        "sides": ("medium",),
        "corners": ("medium",),
        "right-angles": ("hard",),
        "parallels": ("hard",),
    }
    uses = ("ask", "shapes", "names")
    most_on_a_page = 6

    def sample_asking(self, ask: str, options: Options, level: Level, chance: Chance) -> Question | None:
        name = exactly = None
        if ask == "name":
            if not (names := options.wanted(_AT_LEVEL[level])):
                return None
            name = chance.pick(names)
            hits, misses = list(examples_of(name)), _misses(name, level)
            if level == "starter" or not options.has_met("sides_and_corners"):
                hits = [each for each in hits if each in (*_PLAIN, "isosceles", *SOLIDS)]
        else:
            shapes = [
                each for each in countable(ask) if not set(POLYGONS.values()).isdisjoint(names_of(each))
            ]
            exactly = chance.pick({"right-angles": (1, 2, 4), "parallels": (1, 2)}.get(ask, (3, 4, 5, 6)))
            hits = [each for each in shapes if count_of(each, ask) == exactly]
            misses = [each for each in shapes if each not in hits]
        wanted = chance.between(2, 3) if len(hits) < 3 else chance.between(2, 4)
        misses = chance.shuffled(misses)
        if name in ("square", "rectangle"):  # or counting the corners would be enough
            misses.insert(
                0,
                misses.pop(next(n for n, each in enumerate(misses) if each in examples_of("quadrilateral"))),
            )
        row = (chance.shuffled(hits) * wanted)[:wanted] + (misses * 4)[: len(LETTERS) - wanted]
        among = tuple(chance.shuffled(row))
        forms = _forms(among, level, chance)
        turns = (0,) if level == "starter" else tuple(some_turn(each, chance) for each in among)
        return Question(among, name, None if name else ask, exactly, forms, turns)

    def ask_of(self, question: Question) -> str:
        return question.count or "name"

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        yield from super().violated(question, options)
        yield from options.violated_by(question.among[0], [question.name or ""])

    def likeness(self, question: Question, answer: Blanks) -> Hashable:
        return question.name, question.count, question.exactly

    def answer(self, question: Question) -> Blanks:
        name, count = question.name, question.count
        if name and not count and not question.exactly:
            if unclear := [each for each in question.among if is_unclear(each, name)]:
                raise refusal("shape.unclear_name", value=unclear[0], name=name, several=True)
            fits = [name in names_of(each) for each in question.among]
        elif count and question.exactly and not name:
            fits = [counted(each, count) == question.exactly for each in question.among]
        else:
            raise refusal("shape.odd_search")
        if not any(fits):
            raise refusal("shape.nothing_to_find")
        return tuple(LETTERS[n] for n, each in enumerate(fits) if each)

    def check(self, question: Question, answer: Blanks) -> bool:
        found = (
            measured_count(shape, form, question.count) == question.exactly
            if question.count
            else question.name in measured_names(shape, form)
            for shape, form, _ in question.cards()
        )
        return answer == tuple(each for each, fits in zip(LETTERS, found, strict=False) if fits)

    def level(self, question: Question) -> Level:
        levels: dict[str, Level] = {"upright": "starter", "turned": "easy", "solids": "easy"}
        levels |= {"near-misses": "medium", "sides": "medium", "corners": "medium"}
        return levels.get(self.skill(question), "hard")

    def skill(self, question: Question) -> str:
        if question.count:
            return question.count
        if question.name in BY_MARKS:
            return "kinds"
        if any(each in NEARLY for each in question.among):
            return "near-misses"
        return "solids" if question.name in SOLID_NAMES else "turned" if any(question.turns) else "upright"

    def is_short(self, question: Question) -> bool:
        """Its blanks are places in the row."""
        return False

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        fitting = style.room / len(LETTERS) - _RING - _GAP
        side = fitting if _LEAST_CARD <= fitting < _CARD else _CARD
        is_marked = question.name in BY_MARKS and question.name != "right"  # its mark would be the answer
        cards = []
        for n, (shape, form, turn) in enumerate(question.cards()):
            picture = card(shape, form, turn, side, is_marked)
            if filling and question.name == "right" and shape in POLYGON_SHAPES:
                picture = overlaid(picture, right_angle_marks(corners_on(picture), "working"))
            ringed = choices({n: picture}, n if LETTERS[n] in filling.values else None, style)
            cards.append(stacked([ringed, style.lines([letter(n, style)], SMALLEST)], 0, "middle"))
        columns = even_columns(len(cards), int((style.room + _GAP) / (side + _RING + _GAP)))
        rows = rows_of(cards, columns, _GAP)
        return stacked([_heading(question, style), *rows], 1)

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        if question.count:
            numbers = (counted(each, question.count) for each in question.among)
            told = (
                style.say("why.has", letter=letter(n, style), count=each) for n, each in enumerate(numbers)
            )
            return [style.say("why.count." + question.count), style.say("comma").join(told)]
        flaws = ((n, FLATS[each].flaw) for n, each in enumerate(question.among) if each in NEARLY)
        misses = (style.say("why.flaw." + flaw, letter=letter(n, style)) for n, flaw in flaws)
        return [described(question.name or "", style), *misses]


def _heading(question: Question, style: Style) -> Figure:
    name = question.name
    if not name:
        text = style.term(f"with.{question.count}", count=question.exactly)
    else:
        text = style.say("all_everyday." + name) if is_everyday(name, style) else style.term("all." + name)
    words = style.paragraph(text, style.room - _MODEL - 2, LABEL + 1, "given", bold=True)
    if not name or style.grade not in (KINDERGARTEN, 1):
        return words
    # They can hardly read yet.
    model = name if name == "quadrilateral" else examples_of(name)[0]  # a square would mean only squares
    return beside([card(model, 1, 0, _MODEL), words], 2, "middle")
