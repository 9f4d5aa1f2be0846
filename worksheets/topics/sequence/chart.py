"""Fill the gaps in a hundred chart, or in a piece of one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Annotated, ClassVar

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.grades import is_young
from worksheets.core.levels import Level
from worksheets.core.problems import Blanks
from worksheets.core.readers import Several, Whole
from worksheets.drawing.figures import BOX, Figure, Placed, Shape, Size
from worksheets.drawing.style import Style
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.sequence.blanks import AnyNumberOf
from worksheets.topics.sequence.cells import cell
from worksheets.topics.sequence.options import Options

_LAST, _LONGEST_CHART, _PIECE = 1000, 120, 3
_YOUNG_CELL, _CELL = 12.0, 13.0  # the page enlarges the first
_SIDES = ((0, 1), (1, 0), (0, -1), (-1, 0))
_AROUND = (*_SIDES, *product((1, -1), (1, -1)))
Moves = Sequence[tuple[int, int]]


@dataclass(frozen=True, slots=True)
class Question:
    """A piece has `shown`. A full chart has `last`, and shows all that is not hidden."""

    hidden: Annotated[tuple[int, ...], Several(Whole(1, _LAST), most=_LONGEST_CHART)]
    shown: Annotated[tuple[int, ...], AnyNumberOf(Whole(1, _LAST), most=_LONGEST_CHART)] = ()
    last: Annotated[int | None, Whole(10, _LAST)] = None

    @property
    def cells(self) -> list[int]:
        return list(_chart_to(self.last)) if self.last else sorted(self.shown + self.hidden)


def _chart_to(last: int) -> range:
    return range(1 if last <= _LONGEST_CHART else last - 99, last + 1)


def _spot(number: int) -> tuple[int, int]:
    """Its row and column."""
    return divmod(number - 1, 10)


def _neighbours(number: int, moves: Moves) -> list[int]:
    return [number + 10 * down + right for down, right in moves if 0 <= _spot(number)[1] + right < 10]


def _ways(question: Question, moves: Moves) -> dict[int, list[int]]:
    """A shortest way from a shown number to each hidden one that can be reached."""
    ways = {each: [each] for each in question.cells if each not in question.hidden}
    queue = list(ways)
    for number in queue:
        for each in _neighbours(number, moves):
            if each in question.hidden and each not in ways:
                ways[each] = [*ways[number], each]
                queue.append(each)
    return {each: way for each, way in ways.items() if len(way) > 1}


class Chart(TopicTask[Options, Question]):
    name = "chart"
    question = Question
    levels: ClassVar = {"easy": "", "medium": "hundred_chart", "hard": "expanded_form"}
    uses = ("max", "full")
    most_on_a_page = 9

    def resolve(self, options: Options, own: Sequence[Question]) -> Options:
        if options.max and not 20 <= options.max <= _LAST and not own:
            raise refusal("out_of_range", "max", value=options.max, low=20, high=_LAST)
        return options

    def sample(self, options: Options, level: Level, chance: Chance) -> Question | None:
        usual = _LAST if (options.for_grade or 0) > 2 else 100
        rows = max(2, options.largest(usual) // 10)
        if options.full:
            last = 10 * rows if rows <= 12 else 100 * chance.between(1, rows // 10)
            chart = _chart_to(last)
            share = {"easy": 20, "medium": 45}.get(level, 75)
            return Question(tuple(sorted(chance.sample(chart, len(chart) * share // 100))), last=last)
        height = min(rows, _PIECE)
        corner = 10 * chance.between(0, rows - height) + chance.between(1, 11 - _PIECE)
        frame = [corner + 10 * down + right for down in range(height) for right in range(_PIECE)]
        piece = [chance.pick(frame)]
        moves = _AROUND if level == "hard" else _SIDES
        while len(piece) < height + 2:
            near = (each for number in piece for each in _neighbours(number, moves))
            piece.append(chance.pick([each for each in near if each in frame and each not in piece]))
        count = 1 + (level == "easy" and chance.below(2))
        piece = chance.shuffled(piece)
        return Question(tuple(sorted(piece[count:])), tuple(sorted(piece[:count])))

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        if options.max and question.cells[-1] > options.max:
            yield "max"
        if options.full and not question.last:
            yield "full"

    def answer(self, question: Question) -> Blanks:
        cells, hidden = question.cells, question.hidden
        if bool(question.shown) == bool(question.last) or (question.last or 0) % 10:
            raise refusal("sequence.piece_or_chart")
        if len(set(cells)) < len(cells) or len(set(hidden) & set(cells)) < len(hidden):
            raise refusal("sequence.odd_cells")
        if len(_ways(question, _AROUND)) < len(hidden) or _spot(cells[-1])[0] - _spot(cells[0])[0] >= 12:
            raise refusal("sequence.loose_cells")
        return tuple(sorted(hidden))

    def check(self, question: Question, answer: Blanks) -> bool:
        walked = sorted(way[-1] for way in _ways(question, _AROUND).values())
        return list(answer) == walked and len(walked) == len(question.hidden)

    def level(self, question: Question) -> Level:
        ways = _ways(question, _SIDES)
        moves = max(map(len, ways.values()), default=0) - 1
        if len(ways) < len(question.hidden) or moves > 2:
            return "hard"
        return "easy" if moves == 1 else "medium"

    def skill(self, question: Question) -> str:
        if question.last:
            return "full-chart"
        return "sides" if len(_ways(question, _SIDES)) == len(question.hidden) else "corners"

    def instruction(self, options: Options, style: Style) -> str:
        return style.say("task.count") if options.full or options.is_own else style.say("task.chart")

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        spots = {each: _spot(each) for each in question.cells}
        rows, columns = ({spot[axis] for spot in spots.values()} for axis in (0, 1))
        down, across = (max(each) - min(each) + 1 for each in (rows, columns))
        width = min(_YOUNG_CELL if is_young(style.grade) else _CELL, style.room / across)
        height = BOX if down > 10 else BOX + 1
        # A small piece lies in a frame of the usual size, so that pieces line up.
        size = (
            max(across * width, _PIECE * _CELL),
            max(down, 0 if question.last else _PIECE) * height,
        )
        places = {each: n for n, each in enumerate(sorted(question.hidden))}
        shapes: list[Shape] = []
        for number, (row, column) in spots.items():
            given, written = (None, filling[places[number]]) if number in places else (number, None)
            square = cell(given, written, Size(width, height), style)
            shapes.append(Placed(square, (column - min(columns)) * width, (row - min(rows)) * height))
        return Figure(*size, tuple(shapes))

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        ways = _ways(question, _SIDES)
        is_joined = len(ways) == len(question.hidden)
        if not is_joined:
            ways = {each: way for each, way in _ways(question, _AROUND).items() if each not in ways}
        start, *_, end = max(ways.values(), key=len)
        down, right = (after - before for before, after in zip(_spot(start), _spot(end), strict=True))
        moves = " ".join(f"{'−' if each < 0 else '+'} {abs(each)}" for each in (10 * down, right) if each)
        return [style.say("why.chart"), f"{start} {moves} = {end}"]
