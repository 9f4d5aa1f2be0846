"""The reasoning in words, for the `steps` key and the example: the total, the centre, then the lines."""

import re
from collections.abc import Iterable, Sequence
from math import ceil
from string import ascii_lowercase

from worksheets.core.problems import Problem
from worksheets.drawing.figures import SMALLEST, Figure, beside, stacked
from worksheets.drawing.style import Style
from worksheets.puzzles.magic import drawing
from worksheets.puzzles.magic.data import Answer, Given
from worksheets.puzzles.magic.grid import Board, Cells, is_run, line_name, lines_of
from worksheets.puzzles.magic.options import Options
from worksheets.puzzles.magic.reasoning import Move, reason
from worksheets.puzzles.magic.solve import turned

_TYPE = SMALLEST + 1
_GAP = 3.0
_INDENT = 3.6
_COLUMN = 50.0  # the narrowest column of sentences
_HALF_ROOM = 0.457  # the share of the room that lets two keys stand side by side
_AFTER_COLON = re.compile("(?<=:) |(?<=：)")
_GLUE = "\N{NO-BREAK SPACE}"
_LETTERS = ascii_lowercase.replace("l", "")  # which looks like 1

# A cell's letter, or "" for none, and what is said of it.
Sentence = tuple[str, str]


class _Teacher:
    """Words the moves that lead to one square."""

    def __init__(self, board: Board, square: Cells, moves: Sequence[Move], style: Style) -> None:
        self._board, self._square, self._style = board, square, style
        self._total = sum(square[: board.size])
        self.letters = dict(zip((cell for move in moves for cell in move.cells), _LETTERS, strict=False))

    def _written(self, value: int) -> str:
        return self._style.written(self._board.number(value))

    def _chain(self, first: int, *rest: tuple[str, Iterable[int]]) -> str:
        """`first`, then each sign with each of its values. A line may break only before a sign."""
        style, number = self._style, self._board.number
        terms = (f" {style.sign(sign)}{_GLUE}{style.operand(number(n))}" for sign, each in rest for n in each)
        return self._written(first) + "".join(terms)

    def _equals(self, left: str, value: int) -> str:
        return f"{left} ={_GLUE}{self._written(value)}"

    def _sum(self, values: Sequence[int]) -> str:
        return self._chain(values[0], ("+", values[1:]))

    def _by(self, text: str, sign: str, factor: int, value: int) -> str:
        return self._equals(f"{text} {self._style.sign(sign)} {factor}", value).replace(" ", _GLUE)

    def _line(self, line: int) -> str:
        kind, number = line_name(self._board.size, line)
        return self._style.say("line." + kind, number=number)

    def sentences(self, move: Move) -> list[Sentence]:
        if move.technique == "number_sum":
            return self._number_sum(sorted(self._square))
        if move.technique == "trial":
            return self._trial(move)
        value = self._square[move.cells[0]] if move.cells else self._total
        key = move.technique if move.cells or move.technique != "centre" else "from_centre"
        names = dict(zip(("line", "other"), map(self._line, move.lines), strict=False))
        text = self._style.say("step." + key, sum=self._arithmetic(move, value), **names)
        return [(self.letters[move.cells[0]] if move.cells else "", text[0].upper() + text[1:])]

    def _arithmetic(self, move: Move, value: int) -> str:
        values = [self._square[cell] for cell in move.sources]
        match move.technique:
            case "line":
                return self._equals(self._chain(self._total, ("-", values)), value)
            case "full_line":
                return self._equals(self._sum(values), value)
            case "centre" if move.cells:
                return self._by(self._written(self._total), "/", 3, value)
            case "centre":
                return self._by(self._written(values[0]), "*", 3, value)
            case "opposite" | "corner":
                return self._by(f"({self._sum(values)})", "/", 2, value)
            case "crossing":
                added = self._board.size - 1
                return self._equals(
                    self._chain(values[0], ("+", values[1:added]), ("-", values[added:])), value
                )
        return self._written(value)

    def _number_sum(self, numbers: list[int]) -> list[Sentence]:
        size, say = self._board.size, self._style.say
        last = self._style.operand(self._board.number(numbers[-1]))
        added = f"{self._sum(numbers[:2])} + … + {last}" if is_run(numbers) else self._sum(numbers)
        share = self._by(self._written(sum(numbers)), "/", size, self._total)
        return [
            ("", say("step.number_sum", sum=self._equals(added, sum(numbers)))),
            ("", say("step.share", sum=share)),
        ]

    def _trial(self, move: Move) -> list[Sentence]:
        say, square = self._style.say, self._square
        first, second = (self.letters[cell] for cell in move.cells)
        values = [square[cell] for cell in move.cells]
        need = sum(values)
        tried = {min(value, need - value) for value in (values[0], *(each.value for each in move.failures))}
        pairs = [self._sum([low, need - low]).replace(" ", _GLUE) for low in sorted(tried)]
        rest = self._chain(self._total, ("-", [square[cell] for cell in move.sources]))
        opening = say(
            "step.line",
            line=self._line(move.lines[0]),
            sum=self._equals(f"{first} + {second} = {rest}", need),
        )
        sentences = [
            (first, opening[0].upper() + opening[1:]),
            ("", say("step.pairs", pairs=say("comma").join(pairs))),
        ]
        for value, line, depth in move.failures:
            guess = self._equals(first, value).replace(" ", _GLUE)
            key = "step.fails_later" if depth else "step.fails"
            sentences.append(
                ("", say(key, guess=guess, line=self._line(line), total=self._written(self._total)))
            )
        found = [
            self._equals(letter, n).replace(" ", _GLUE)
            for letter, n in zip((first, second), values, strict=True)
        ]
        return [*sentences, (second, say("step.so", first=found[0], second=found[1]))]

    def top_row(self) -> list[Sentence]:
        """The smallest of nine numbers is in two lines only, so it is no corner."""
        square, say = self._square, self._style.say
        lines = [
            self._sum([square[cell] for cell in line]).replace(" ", _GLUE) for line in ((1, 4, 7), (1, 0, 2))
        ]
        least = self._written(square[1])
        return [
            ("b", say("step.edge", least=least, first=lines[0], second=lines[1])),
            ("c", say("step.beside", first=self._written(square[0]), second=self._written(square[2]))),
        ]


def _filled(problem: Problem[Given, Answer], options: Options, style: Style) -> tuple[Figure, list[Sentence]]:
    board = Board.of(problem.given, options.decimals)
    square = board.square(problem.answer)
    reasoning = reason(board) or reason(board, square)
    assert reasoning
    teacher = _Teacher(board, square, reasoning.moves, style)
    sentences = [sentence for move in reasoning.moves for sentence in teacher.sentences(move)]
    return drawing.grid(problem.given, options, style, problem.answer, teacher.letters), sentences


def _arranged(
    problem: Problem[Given, Answer], options: Options, style: Style
) -> tuple[Figure, list[Sentence]]:
    answer = next(each for each in turned(problem.answer) if each.cells[0][1] == min(each.values))
    board = Board.of(problem.given)
    opening = [Move("number_sum", ())] * (board.total is None) + [Move("centre", (4,))]
    rest = [
        Move("line", (cell,), tuple(each for each in lines_of(3)[line] if each != cell), (line,))
        for cell, line in ((8, 6), (7, 4), (6, 7), (3, 3), (5, 5))
    ]
    square = board.square(answer)
    teacher = _Teacher(board, square, [*opening, Move("trial", (1, 0)), *rest], style)
    before, after = (
        [each for move in moves for each in teacher.sentences(move)] for moves in (opening, rest)
    )
    letters = teacher.letters | {2: "c"}
    return drawing.grid(problem.given, options, style, answer, letters), [*before, *teacher.top_row(), *after]


def _wrapped(text: str, width: float, style: Style) -> Figure:
    """A calculation stays on one line where it can."""
    lines = style.wrap(text, width, _TYPE)
    apart = style.wrap(_AFTER_COLON.sub("\n", text), width, _TYPE)
    return style.lines(apart if len(apart) <= len(lines) else lines, _TYPE)


def _columns(sentences: Sequence[Sentence], style: Style, width: float, count: int) -> Figure:
    each = (width - (count - 1) * _GAP) / count - _INDENT
    blocks = []
    for letter, text in sentences:
        label = style.lines([letter], _TYPE, bold=True)
        blocks.append(beside([Figure(_INDENT, label.height, label.shapes), _wrapped(text, each, style)], 0))
    half = sum(block.height for block in blocks) / count
    split = next(n for n in range(1, len(blocks) + 1) if sum(b.height for b in blocks[:n]) >= half - 0.01)
    return beside((stacked(part, 0) for part in (blocks[:split], blocks[split:]) if part), 2 * _GAP - 3)


def _told(given: Given, style: Style) -> list[Sentence]:
    """The key's grid has no total or list beside it, so its first sentences give them."""
    told = []
    if given.numbers is not None:
        numbers = [style.written(value) for value in sorted(given.numbers)]
        if is_run(sorted(given.numbers)):
            numbers[3:-1] = "…"
        told.append(style.say("step.numbers", numbers=style.say("comma").join(numbers)))
    if given.total is not None:
        told.append(style.say("step.total", total=style.written(given.total)))
    return [("", text) for text in told]


def worked(problem: Problem[Given, Answer], options: Options, style: Style, is_key: bool) -> Figure:
    is_open = problem.task == "arrange"
    square, sentences = (_arranged if is_open else _filled)(problem, options, style)
    sentences = [*_told(problem.given, style), *sentences]
    half = style.room * _HALF_ROOM - square.width - _GAP
    spare = style.room - square.width - _GAP
    if is_key and not is_open and half >= _COLUMN:
        return beside([square, _columns(sentences, style, half, 1)], _GAP)
    if spare >= _COLUMN:
        count = 2 if spare >= 2 * _COLUMN and len(sentences) > ceil(square.height / 5) - 2 else 1
        figure = beside([square, _columns(sentences, style, spare, count)], _GAP)
    else:
        figure = stacked([square, _columns(sentences, style, style.room, 1)])
    if is_open and is_key:
        return stacked(
            [figure, drawing.all_eight(problem.given, turned(problem.answer), style, style.room)], 1.5
        )
    return figure
