"""The answers to some givens, with their level, or the reason why they cannot go on a sheet."""

from fractions import Fraction
from itertools import islice

from worksheets.core.errors import Message, message, refusal
from worksheets.core.kinds import NumberKind
from worksheets.core.levels import Level
from worksheets.core.numbers import as_decimal
from worksheets.core.problems import Solved
from worksheets.puzzles.magic.data import Answer, Given, Step
from worksheets.puzzles.magic.grid import Board, Cells, in_rows, line_name, lines_of, rearrangements
from worksheets.puzzles.magic.options import Options
from worksheets.puzzles.magic.reasoning import Reasoning, reason
from worksheets.puzzles.magic.search import Equations, Search, equations, middle_first

_WORK = 300_000
_WORK_PER_ANSWER = 400
_REACH = 2_000  # how far from the average a cell is tried, where no numbers are listed


def solve(given: Given, options: Options, limit: int) -> Solved[Answer]:
    board = Board.of(given, options.decimals)
    signed = NumberKind.of(given.printed, negatives=options.negatives).negatives
    reasoning = reason(board)
    if reasoning and (signed or min(reasoning.square) >= 0):
        return _graded(board, reasoning)
    if board.numbers:
        return _with_numbers(board, board.numbers, limit)
    return _with_any_numbers(board, None if signed else 0, limit)


def arrange(given: Given, limit: int) -> Solved[Answer]:
    """All the squares of nine listed numbers, which are one square turned and flipped."""
    board = Board.of(given)
    solved = _with_numbers(board, board.numbers or (), 1)
    if not solved.answers:
        return solved
    answers = turned(solved.answers[0])
    steps = [Step("number_sum", ())] if given.total is None else []
    steps += [Step("centre", ((1, 1),)), Step("trial", ((0, 0), (0, 1), (0, 2)))]
    steps += [Step("line", (cell,)) for cell in ((2, 2), (2, 1), (2, 0), (1, 0), (1, 2))]
    return Solved("several", answers[:limit], "hard", tuple(steps), {"technique": "centre"}, limit >= 8)


def turned(answer: Answer) -> tuple[Answer, ...]:
    """The eight of a 3 × 3 square, in a fixed order."""
    values = answer.values
    squares = sorted([values[cell] for cell in order] for order in rearrangements(3))
    return tuple(Answer(in_rows(n), answer.total) for n in squares)


def level_of(board: Board, reasoning: Reasoning) -> Level:
    technique = reasoning.technique
    if technique == "line":
        return "starter" if board.cells.count(None) <= board.size + 1 else "easy"
    if technique == "full_line":
        return "medium"
    return "expert" if technique in ("trial", "search") and board.size > 3 else "hard"


def _graded(board: Board, reasoning: Reasoning) -> Solved[Answer]:
    answers = (board.answer(reasoning.square),)
    if None not in board.cells:
        return Solved("unique", answers, reason=message("magic.no_blanks"))
    steps = tuple(
        Step(move.technique, tuple([divmod(cell, board.size) for cell in move.cells]))
        for move in reasoning.moves
    )
    return Solved("unique", answers, level_of(board, reasoning), steps, {"technique": reasoning.technique})


def _none(why: Message) -> Solved[Answer]:
    return Solved("none", reason=why)


def where(board: Board, cell: int) -> Message:
    return message("magic.cell", row=cell // board.size + 1, column=cell % board.size + 1)


def _with_numbers(board: Board, numbers: Cells, limit: int) -> Solved[Answer]:
    clues = [cell for cell in board.cells if cell is not None]
    for clue in clues:
        if clue not in numbers or clues.count(clue) > 1:
            return _none(message("magic.not_listed", value=board.number(clue)))
    total, rest = divmod(sum(numbers), board.size)
    if rest:
        return _none(message("magic.uneven_sum", sum=board.number(sum(numbers)), size=board.size))
    if board.total not in (None, total):
        return _none(message("magic.other_total", total=board.number(total)))
    told = board._replace(total=total)
    found = equations(told)
    if found is None:
        return _none(_clash(told))
    search = Search(board, found, middle_first(numbers, total // board.size), _work(limit))
    solved = _listing(board, search, limit)
    if solved is None:
        raise refusal("magic.too_open")
    if solved.verdict == "none":
        return _none(message("magic.no_arrangement" if clues else "magic.no_square"))
    return _by_search(board, solved.answers[0]) if solved.verdict == "unique" else solved


def _by_search(board: Board, only_answer: Answer) -> Solved[Answer]:
    reasoning = reason(board, board.square(only_answer))
    assert reasoning
    return _graded(board, reasoning)


def _with_any_numbers(board: Board, least: int | None, limit: int) -> Solved[Answer]:
    found = equations(board)
    if found is None:
        return _none(_clash(board))
    for cell, value in sorted(found.fixed.items()):
        if value.denominator > 1 or (least is not None and value < least):
            shown = as_decimal(Fraction(value, board.per_whole))
            return _none(message("magic.wrong_kind", cell=where(board, cell), value=shown))
    clues = [cell for cell in board.cells if cell is not None]
    total = _fixed_total(board, found)
    middle = (sum(clues) // len(clues) if clues else 5) if total is None else total // board.size
    solved = None
    if least is not None and total is not None and total <= _REACH:
        # No cell is below zero, so none is above the total.
        values = middle_first(range(total + 1), middle)
        solved = _listing(board, Search(board, found, values, _work(limit), least), limit)
    # Beside uneven clues, large numbers keep the rest above zero. The page does not forbid negative
    # numbers, so in the end they too can show that there are several answers.
    for lowest, near, reach in ((least, middle, _REACH), (least, 2 * sum(clues), 4), (None, middle, 4)):
        if solved is None:
            values = middle_first(range(near - reach, near + reach + 1), near)
            search = Search(board, found, values, _WORK // 4, lowest)
            solved = _listing(board, search, min(limit, 2), endless=bool(found.free))
    if solved is None:
        raise refusal("magic.too_open")
    if solved.verdict == "none":
        return _none(message("magic.no_answer_of_kind"))
    if solved.verdict == "several":
        return solved
    if found.free:
        return solved._replace(reason=message("magic.rests_on_kind"))
    return _by_search(board, solved.answers[0])


def _work(limit: int) -> int:
    return _WORK + _WORK_PER_ANSWER * limit


def _fixed_total(board: Board, found: Equations) -> int | None:
    known = {cell: value for cell, value in enumerate(board.cells) if value is not None} | found.fixed
    for line in lines_of(board.size):
        if all(cell in known for cell in line):
            return int(sum(known[cell] for cell in line))
    return 3 * int(known[4]) if board.size == 3 and 4 in known else board.total


def _listing(board: Board, search: Search, limit: int, endless: bool = False) -> Solved[Answer] | None:
    """What a search finds, or None if that settles nothing."""
    squares = list(islice(search.squares(), limit + 1))
    complete = len(squares) <= limit and not search.gave_up and not endless
    answers = tuple(map(board.answer, sorted(squares[:limit])))
    if len(squares) > 1:
        cell = next(cell for cell, value in enumerate(squares[0]) if value != squares[1][cell])
        why = message("magic.several_answers", cell=where(board, cell))
        return Solved("several", answers, complete=complete, reason=why)
    return Solved("unique" if squares else "none", answers) if complete else None


def _clash(board: Board) -> Message:
    """Name a line that misses the total, going line by line as far as that leads."""
    cells, total, lines = list(board.cells), board.total, lines_of(board.size)
    for _ in cells:
        for number, line in enumerate(lines):
            values = [cells[cell] for cell in line]
            made = sum(filter(None, values))
            if total is None:
                total = None if None in values else made
            elif values.count(None) == 1:
                cells[line[values.index(None)]] = total - made
            elif None not in values and made != total:
                kind, index = line_name(board.size, number)
                name = message("magic." + kind, number=index)
                return message(
                    "magic.line_clash", line=name, sum=board.number(made), total=board.number(total)
                )
    return message("magic.no_answer")
