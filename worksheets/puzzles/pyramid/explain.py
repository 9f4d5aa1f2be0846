"""The `steps` key: a letter in each blank, and its arithmetic beside the pyramid."""

from math import ceil
from string import ascii_letters

from worksheets.core.numbers import Exact, Number, as_decimal, as_fraction
from worksheets.core.problems import Problem
from worksheets.drawing.figures import LABEL, Figure, beside, flowed, stacked
from worksheets.drawing.style import Style
from worksheets.puzzles.pyramid.algebra import eliminate
from worksheets.puzzles.pyramid.data import Answer, Given
from worksheets.puzzles.pyramid.drawing import pyramid
from worksheets.puzzles.pyramid.options import Options
from worksheets.puzzles.pyramid.orders import Order
from worksheets.puzzles.pyramid.solve import order_of
from worksheets.puzzles.pyramid.wall import Wall, wall_of

_UNKNOWNS = "□△○◇☆■▲●◆"
_GAP = 3.5

# How many of each unknown a cell holds, and its constant part.
Form = tuple[tuple[int, ...], Exact]


def worked(problem: Problem[Given, Answer], options: Options, style: Style) -> Figure:
    given, wall = problem.given, wall_of(len(problem.given.cells))
    order = order_of(given) if problem.steps else None
    if order is None:
        return pyramid(given, options, style, problem.answer)
    values = [cell or 0 for row in problem.answer.cells for cell in row]
    cells = [*order.named, *(move.cell for move in order.moves)]
    letters = dict(zip(cells, ascii_letters, strict=False))
    if given.asked:
        letters[cells[-1]] = "★"
    figure = pyramid(
        given, options, style, problem.answer, {wall.positions[n]: mark for n, mark in letters.items()}
    )
    signs = "+-" if given.operation == "+" else "*/"
    lines = [
        (
            letters[cell],
            f"{style.written(values[first])} {style.sign(signs[subtracts])} {style.operand(values[second])}"
            f" = {style.written(values[cell])}",
        )
        for cell, first, second, subtracts in order.moves
    ]
    algebra = _equations(wall, order, values, letters, options, style) if order.named else []

    def columns(length: int) -> list[Figure]:
        chunks = [algebra[at : at + length + 4] for at in range(0, len(algebra), length + 4)]
        chunks += [lines[at : at + length] for at in range(0, len(lines), length)]
        return [_lettered(chunk, style) for chunk in chunks]

    side = beside(columns(max(6, int(figure.height / style.lines(["0"]).height))), _GAP * 2)
    if figure.width + _GAP + side.width <= style.room:
        return beside([figure, side], _GAP, "middle")
    below = (flowed(columns(ceil(len(lines) / count) or 1), style.room, _GAP * 2) for count in range(1, 6))
    return stacked([figure, min(below, key=lambda each: each.height)])


def _lettered(lines: list[tuple[str, str]], style: Style) -> Figure:
    rows = [
        (letter if n == 0 else "", piece)
        for letter, line in lines
        for n, piece in enumerate(style.wrap(line, style.room - 6, LABEL))
    ]
    letters, pieces = zip(*rows, strict=True)
    return beside([style.lines(letters, bold=True), style.lines(pieces)], gap=1.8)


def _equations(
    wall: Wall, order: Order, values: list[Number], letters: dict[int, str], options: Options, style: Style
) -> list[tuple[str, str]]:
    """Name the unknowns, write the cells that lead to an equation in terms of them, and solve it."""
    count = len(order.named)
    forms: list[Form] = [((0,) * count, value) for value in values]
    sources: dict[int, set[int]] = {cell: {cell} for cell in order.named}
    for n, cell in enumerate(order.named):
        forms[cell] = (tuple(int(k == n) for k in range(count)), 0)
    for cell, first, second, subtracts in order.moves:
        forms[cell] = _combined(forms[first], forms[second], -1 if subtracts else 1)
        if any(forms[cell][0]):
            sources[cell] = {cell} | sources.get(first, set()) | sources.get(second, set())

    def text(form: Form, bracketed: bool = False) -> str:
        return _form_text(form, bracketed, options, style)

    used: set[int] = set()
    equations: list[str] = []
    independent: list[tuple[int, ...]] = []
    for _, above, left, right in wall.triangles:
        factors, rest = _combined(_combined(forms[left], forms[right], 1), forms[above], -1)
        if len(eliminate([*independent, factors], count)[1]) > len(independent):
            independent.append(factors)
            used = used.union(*(sources.get(cell, ()) for cell in (above, left, right)))
            equations.append(f"{text(forms[left], True)} + {text(forms[right], True)} = {text(forms[above])}")
            sign = -1 if max(factors) <= 0 else 1
            equations.append(
                f"{text((tuple(sign * each for each in factors), 0))} = {text(((), -sign * rest))}"
            )
    equations += [
        f"{mark} = {style.written(values[cell])}" for mark, cell in zip(_UNKNOWNS, order.named, strict=False)
    ]
    named = [(letter, text(forms[cell])) for cell, letter in letters.items() if cell in used]
    return named + [("", line) for line in dict.fromkeys(equations)]


def _combined(first: Form, second: Form, sign: int) -> Form:
    return tuple(a + sign * b for a, b in zip(first[0], second[0], strict=True)), first[1] + sign * second[1]


def _form_text(form: Form, bracketed: bool, options: Options, style: Style) -> str:
    factors, constant = form
    written = as_fraction if options.fractions else as_decimal
    terms = [
        (factor < 0, mark if abs(factor) == 1 else f"{abs(factor)} {style.sign('*')} {mark}")
        for factor, mark in zip(factors, _UNKNOWNS, strict=False)
        if factor
    ]
    if constant or not terms:
        terms.append((constant < 0, style.written(written(max(constant, -constant)))))
    terms.sort(key=lambda term: term[0])
    text = ("−" if terms[0][0] else "") + terms[0][1]
    text += "".join(f" {'−' if negative else '+'} {term}" for negative, term in terms[1:])
    return f"({text})" if bracketed and (len(terms) > 1 or terms[0][0]) else text
