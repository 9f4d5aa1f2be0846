"""Equal groups and arrays, from repeated addition to a product."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from math import ceil
from typing import Annotated, ClassVar

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.problems import Blanks
from worksheets.core.readers import Choice, Flag, Whole
from worksheets.drawing.arranging import centred, rows_of
from worksheets.drawing.figures import BOX, SMALLEST, Figure, Placed, Shape, Size, Text, stacked
from worksheets.drawing.parts import Item, box, padded, row
from worksheets.drawing.style import Style
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.count.options import Options, PictureName
from worksheets.topics.count.things import RIM, WIDTH, card, icons, in_rows, widest_pitch

_MOST = 5
_AREA, _TRAY_GAP = Size(WIDTH, 35.5), 1.6
_BOX, _CAPTION = 12.0, 4.5
# Those that are still clear when small.
_SIMPLE = ("apple", "pear", "orange", "fish", "chick", "balloon", "bell", "star", "tulip", "egg", "cupcake")
_FORMS: dict[str, Level] = {"sum": "starter", "words": "easy", "product": "medium"}


@dataclass(frozen=True, slots=True)
class Question:
    groups: Annotated[int, Whole(2, _MOST)]
    each: Annotated[int, Whole(2, _MOST)]
    array: Annotated[bool | None, Flag()] = None  # a group is a row
    form: Annotated[str, Choice(*_FORMS)] = "sum"
    first: Annotated[str | None, Choice("groups", "each")] = None  # which the child writes first
    picture: PictureName = "apple"

    @property
    def asked(self) -> tuple[str, ...]:
        if self.form == "sum":
            return ("total",)
        return ("each", "groups", "total") if self.first == "each" else ("groups", "each", "total")


class Groups(TopicTask[Options, Question]):
    name = "groups"
    question = Question
    levels: ClassVar = {"starter": "", "easy": "", "medium": "times_tables"}
    uses = ("max", "min", "picture", "array")
    most_on_a_page = 6

    def sample(self, options: Options, level: Level, chance: Chance) -> Question | None:
        is_free = options.for_grade is None or options.stated("min", "max")
        totals = options.numbers(
            1, _MOST**2 if is_free else options.country.largest_number[options.for_grade or 0]
        )
        pairs = [pair for pair in product(range(2, _MOST + 1), repeat=2) if pair[0] * pair[1] in totals]
        if not pairs:
            return None
        form = next(name for name, its_level in _FORMS.items() if its_level == level)
        # Where the table's own number comes first, 3 groups of 4 are 4 × 3.
        first = None if form == "sum" else "each" if options.country.methods.table_first else "groups"
        groups, each = chance.pick(pairs)
        is_array = chance.below(2) == 0 if options.array is None else options.array
        return Question(groups, each, is_array or None, form, first, options.some_picture(chance, _SIMPLE))

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        yield from options.violated_by(question.groups * question.each, question.picture)
        if options.array not in (None, bool(question.array)):
            yield "array"

    def variant(self, question: Question) -> str:
        return "array" if question.array else "groups"

    def answer(self, question: Question) -> Blanks:
        if (question.form == "sum") != (question.first is None):
            raise refusal("count.which_first")
        numbers = {"groups": question.groups, "each": question.each, "total": question.groups * question.each}
        return tuple(numbers[name] for name in question.asked)

    def check(self, question: Question, answer: Blanks) -> bool:
        *factors, total = answer
        seen = [question.groups, question.each][:: -1 if question.first == "each" else 1]
        added = sum(question.each for _ in range(question.groups))
        return total == added and factors == (seen if question.first else [])

    def level(self, question: Question) -> Level:
        return _FORMS[question.form]

    def skill(self, question: Question) -> str:
        return f"{self.variant(question)}-{question.form}"

    def magnitude(self, question: Question) -> int:
        return question.groups * question.each

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        return stacked([_pictures(question), self._sentence(question, style, filling)], 2, "middle")

    def _sentence(self, question: Question, style: Style, filling: Filling) -> Figure:
        shapes: list[Shape] = []
        if question.form == "sum":
            added: list[Item] = ["+", question.each]
            items = [*(added * question.groups)[1:], "="]
            line = row(
                [*items, box(filling[0], _BOX, style)], style, 0.7 if question.groups == _MOST else 1.5
            )
            shapes.append(Placed(padded(line, WIDTH, "middle")))
            return Figure(WIDTH, BOX + _CAPTION, tuple(shapes))
        pitch = 19.5
        for n, name in enumerate(question.asked):
            x, caption = WIDTH / 2 + (n - 1) * pitch, style.say(f"caption.{self.variant(question)}.{name}")
            shapes.append(Placed(box(filling[n], _BOX, style), x - _BOX / 2))
            shapes.append(Text(x, BOX + _CAPTION * 0.6, caption, SMALLEST, "hint"))
            if question.form == "product" and n:
                shapes.append(Text(x - pitch / 2, BOX / 2, style.sign("*") if n == 1 else "="))
        return Figure(WIDTH, BOX + _CAPTION, tuple(shapes))

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        added = " + ".join([str(question.each)] * question.groups)
        return [
            style.say("why." + self.variant(question), groups=question.groups, each=question.each),
            f"{added} = {question.groups * question.each}",
        ]

    def answer_text(self, question: Question, answer: Blanks, options: Options, style: Style) -> str:
        if question.form == "product":
            return f"{answer[0]} {style.sign('*')} {answer[1]} = {answer[2]}"
        return super().answer_text(question, answer, options, style)


def _pictures(question: Question) -> Figure:
    groups, each = question.groups, question.each
    if question.array:
        trays = _tray(question.picture, groups * each, each, widest_pitch(each, groups, _AREA))
    else:
        pitch, columns, across = _roomiest(groups, each)
        tray = _tray(question.picture, each, across, pitch)
        trays = stacked(rows_of([tray] * groups, columns, _TRAY_GAP), _TRAY_GAP, "middle")
    return centred(trays, *_AREA)


def _tray(picture: str, count: int, across: int, pitch: float) -> Figure:
    size = Size(across * pitch + 2 * RIM, ceil(count / across) * pitch + 2 * RIM)
    return Figure(*size, (card(size), *icons(picture, in_rows(count, across, size, pitch))))


def _roomiest(groups: int, each: int) -> tuple[float, int, int]:
    """The largest pitch of pictures, with the trays in a row and the pictures across a tray that allow it."""

    def pitch(columns: int, across: int) -> float:
        counts = (columns, ceil(groups / columns))
        room = Size(*((side + _TRAY_GAP) / n - _TRAY_GAP for side, n in zip(_AREA, counts, strict=True)))
        return widest_pitch(across, ceil(each / across), room)

    ways = product((groups, ceil(groups / 2)), range(1, each + 1))
    columns, across = max(ways, key=lambda way: pitch(*way))
    return pitch(columns, across), columns, across
