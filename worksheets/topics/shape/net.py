"""Nets: which solid one makes, whether six squares make a cube, and which faces end up opposite."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import cache
from typing import Annotated, ClassVar

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.problems import Blanks
from worksheets.core.readers import Choice
from worksheets.drawing.figures import LABEL, SMALLEST, Box, Circle, Figure, Shape, Text
from worksheets.drawing.parts import box, value_text
from worksheets.drawing.style import Style
from worksheets.families.task import Filling
from worksheets.topics.shape.asking import Prompting
from worksheets.topics.shape.catalogue import FORM, examples_of
from worksheets.topics.shape.choices import CHOICES, offered, only_fitting
from worksheets.topics.shape.folding import FACES, Squares, arrangements, cells_of, facing, has_block, rolled
from worksheets.topics.shape.grids import Spot
from worksheets.topics.shape.measuring import names_from_faces
from worksheets.topics.shape.names import SOLID_NAMES, word_for
from worksheets.topics.shape.options import Options
from worksheets.topics.shape.pictures import LETTERS, YES_OR_NO, letter, name_list, scaled_into, word_row
from worksheets.topics.shape.unfolded import UNFOLDED, WEIGHT, unfolded

_WIDTH, _HEIGHT, _SQUARE, _BOX = 40.0, 28.0, 7.0, 14.0
_NOTE = 4.0  # the height that is kept for the key to explain its dots
_SHADE = "#c8c8c8"


@dataclass(frozen=True, slots=True)
class Question:
    """Either a solid with choices, or squares. With `face`, they are lettered in reading order."""

    solid: Annotated[str | None, Choice(*UNFOLDED)] = None
    choices: Annotated[tuple[str, ...] | None, CHOICES] = None
    form: Annotated[int, FORM] = 1
    squares: Annotated[str | None, Squares()] = None
    face: Annotated[str | None, Choice(*LETTERS)] = None

    @property
    def cells(self) -> list[Spot]:
        return cells_of(self.squares or "")


def _folds(cells: list[Spot]) -> bool:
    return not has_block(cells) and len(set(rolled(cells).values())) == FACES


def _has_row_of_four(cells: list[Spot]) -> bool:
    return any(
        all((x + n * dx, y + n * dy) in cells for n in range(4))
        for x, y in cells
        for dx, dy in ((1, 0), (0, 1))
    )


@cache
def _arranged(folds: bool, has_row: bool) -> list[str]:
    """Those that fit the card."""
    fitting = (each for each in arrangements() if each.count("/") < 4 and len(each.split("/")[0]) < FACES)
    return [
        each
        for each in fitting
        if (_folds(cells_of(each)), _has_row_of_four(cells_of(each))) == (folds, has_row)
    ]


class Net(Prompting[Question]):
    name = "net"
    question = Question
    levels: ClassVar = {"easy": "", "medium": "nets", "hard": "nets"}
    asks: ClassVar = {"solid": ("easy",), "cube": ("medium", "hard"), "opposite": ("medium", "hard")}
    most_on_a_page = 12

    def sample_asking(self, ask: str, options: Options, level: Level, chance: Chance) -> Question | None:
        if ask == "solid":
            # The other questions speak of cubes, and beside them that answer would be given away.
            unasked = ("sphere",) if self._only_ask(options) else ("sphere", "cube")
            name = chance.pick([each for each in SOLID_NAMES if each not in unasked and options.knows(each)])
            solid = chance.pick(examples_of(name))
            choices = offered(name, solid, options, chance)
            return None if "sphere" in choices else Question(solid, choices, chance.between(1, 6))
        if ask == "cube":
            return Question(squares=chance.pick(_arranged(bool(chance.below(2)), level == "medium")))
        return Question(
            squares=chance.pick(_arranged(True, bool(chance.below(2)))), face=chance.pick(LETTERS)
        )

    def ask_of(self, question: Question) -> str:
        return "solid" if question.solid else "opposite" if question.face else "cube"

    def verdict(self, question: Question) -> str:
        return str(self.answer(question)[0]) if self.ask_of(question) == "cube" else ""

    def likeness(self, question: Question, answer: Blanks) -> Hashable:
        return question.solid or question.squares

    def answer(self, question: Question) -> Blanks:
        if question.solid and question.choices and not (question.squares or question.face):
            return (only_fitting(question.solid, question.choices),)
        if not question.squares or question.solid or question.choices:
            raise refusal("shape.odd_net")
        cells = question.cells
        if not question.face:
            return ("yes" if _folds(cells) else "no",)
        if not _folds(cells):
            raise refusal("shape.no_cube")
        pips = [rolled(cells)[each] for each in cells]
        return (LETTERS[pips.index(7 - pips[LETTERS.index(question.face)])],)

    def check(self, question: Question, answer: Blanks) -> bool:
        if question.solid:
            faces = [each.points for each in unfolded(question.solid, question.form)]
            names = {2: ["cone"], 3: ["cylinder"]}.get(len(faces)) or names_from_faces(faces)
            return set(answer) == set(names).intersection(question.choices or ())
        cells = question.cells
        partners = {
            LETTERS[n]: {LETTERS[cells.index(each)] for each in facing(cell, cells)}
            for n, cell in enumerate(cells)
        }
        if question.face:
            return set(answer) == partners[question.face]
        return answer == ("yes" if all(len(each) == 1 for each in partners.values()) else "no",)

    def level(self, question: Question) -> Level:
        if question.solid:
            return "easy"
        return "medium" if self.skill(question) in ("row-of-four", "opposite-in-a-row") else "hard"

    def skill(self, question: Question) -> str:
        if question.solid:
            return "which-solid"
        cells = question.cells
        if not question.face:
            return "row-of-four" if _has_row_of_four(cells) else "no-row-of-four"
        (x1, y1), (x2, y2) = (
            cells[LETTERS.index(str(each))] for each in (question.face, *self.answer(question))
        )
        return "opposite-in-a-row" if x1 == x2 or y1 == y2 else "opposite-round-a-corner"

    def is_short(self, question: Question) -> bool:
        """Each is a choice, or the letter of a face."""
        return False

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        if question.solid:
            height = _HEIGHT + _NOTE
            picture = Figure(
                _WIDTH, height, tuple(scaled_into(unfolded(question.solid, question.form), 0, _WIDTH, height))
            )
            reply = name_list(question.choices or (), filling.values, style)
        elif question.face:
            picture, written = _squares(question, style, False), filling[0]
            is_letter = isinstance(written, str) and written in tuple(LETTERS)
            reply = box(value_text(written, style) if written and is_letter else written, _BOX, style)
        else:
            picture, reply = (
                _squares(question, style, bool(filling)),
                word_row(YES_OR_NO, filling.values, style.room, style),
            )
        return self.prompted(question, options, style, picture, reply)

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        [answer] = self.answer(question)
        if question.solid:
            return [style.say("why.net." + question.solid)]
        if question.face:
            return [style.say("why." + self.skill(question), letter=value_text(answer, style))]
        return [style.say("why.block" if has_block(question.cells) else f"why.cube.{answer}")]

    def answer_text(self, question: Question, answer: Blanks, options: Options, style: Style) -> str:
        return word_for(str(answer[0]), style)


def _squares(question: Question, style: Style, shows_overlap: bool) -> Figure:
    """A key dots two squares that would land on each other."""
    cells = question.cells
    columns, rows = (max(each) + 1 for each in zip(*cells, strict=True))
    width, height = max(_WIDTH, columns * _SQUARE), max(_HEIGHT, rows * _SQUARE)
    pips = [rolled(cells)[each] for each in cells]
    doubled = next((each for each in pips if pips.count(each) > 1 and not has_block(cells)), None)
    shapes: list[Shape] = []
    for n, (column, row) in enumerate(cells):
        x, y = width / 2 + (column - columns / 2) * _SQUARE, height / 2 + (row - rows / 2) * _SQUARE
        middle = x + _SQUARE / 2, y + _SQUARE / 2
        shapes.append(
            Box(x, y, _SQUARE, _SQUARE, weight=WEIGHT, fill=_SHADE if LETTERS[n] == question.face else "")
        )
        if question.face:
            shapes.append(Text(*middle, letter(n, style), LABEL))
        elif shows_overlap and pips[n] == doubled:
            shapes.append(Circle(*middle, 1.2, "working", fill="ink"))
    if shows_overlap and doubled:
        shapes.append(Text(width / 2, height + _NOTE / 2 + 0.4, style.say("overlap"), SMALLEST, "working"))
    return Figure(width, height + _NOTE, tuple(shapes))
