"""The reasoning in words, for the `steps` key and for worked examples."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from math import ceil
from string import ascii_lowercase

from worksheets.core.problems import Problem
from worksheets.drawing.figures import LABEL, SMALLEST, Figure, beside, flowed_rows, stacked
from worksheets.drawing.style import Style
from worksheets.drawing.tables import Cell, table
from worksheets.puzzles.necklace import drawing
from worksheets.puzzles.necklace.data import Answer, Given, Ring, Step
from worksheets.puzzles.necklace.reasoning import attempts, bead_sets, clash, kept_apart
from worksheets.puzzles.necklace.rings import known_runs, places
from worksheets.puzzles.necklace.shapes import PLAIN, necklace

NecklaceProblem = Problem[Given, Answer]

_MOST_BEADS_SPELT_OUT = 6
_MOST_SETS_SHOWN = 7
_MOST_RINGS_SPELT_OUT = 2
_COLUMN_GAP = 5.0
_WIDEST_PROSE = 165.0  # on A4, a wider figure would be printed smaller
_NARROWEST_PROSE = 50.0
_NARROWEST_ORDERS = 26.0
_TABLE_PADDING = 9.1
_SMALL_PAGE, _LANDSCAPE = 150.0, 230.0  # of the room across
_SMALL_PAGE_SHAPE = 0.98  # its room down, as a share of that
_GLUE = "\N{NO-BREAK SPACE}"


def ring_text(ring: Sequence[int]) -> str:
    return "-".join(map(str, ring))


def listing(numbers: Sequence[int]) -> str:
    return ", ".join(map(str, numbers))


def _added(numbers: Sequence[int], space: str = _GLUE) -> str:
    return f"{space}+{space}".join(map(str, numbers))


def run_sums(given: Given, answer: Answer) -> list[str]:
    """Each total that is asked for, with the beads that make it."""
    size = len(given.beads)
    return [
        f"{total} = {_added([given.beads[place] or 0 for place in places(run, size)], ' ')}"
        for total, run in zip(given.totals, answer.runs or (), strict=True)
    ]


def worked(problem: NecklaceProblem, style: Style) -> Figure:
    given, answer = problem.given, problem.answer
    if problem.task == "totals":
        cards = drawing.cards(given, style, answer)
        sums = _in_columns(run_sums(given, answer), style.room, style, len(given.totals), _type_size(style))
        return stacked([cards, sums], 1.5)
    style = replace(style, room=min(style.room, _LANDSCAPE if style.room >= _LANDSCAPE else _WIDEST_PROSE))
    if answer.rings:
        return _within_page(_arranging(given, answer.rings, style), style)
    if answer.beads:
        ring = drawing.summed_ring(given, style, answer.beads, ascii_lowercase)
        figure = _told(ring, _filling(given, problem.steps, style), style)
        if len(answer.beads) > _MOST_BEADS_SPELT_OUT:
            return figure
        return _within_page([figure, _how_made([answer.beads], style)], style)
    words = style.say("why.missing", totals=listing(answer.totals or ()))
    return _told(necklace(given.beads, PLAIN), _all_runs(given, style), style, words)


def _type_size(style: Style) -> float:
    """Small paper and landscape pages are short, so their type is smaller."""
    return LABEL - 1 if _SMALL_PAGE <= style.room < _LANDSCAPE else SMALLEST


def _told(ring: Figure, sentences: Iterable[str], style: Style, answer: str = "") -> Figure:
    """A ring with its reasoning beside it, or below on a narrow page."""
    width, size = style.room - ring.width - _COLUMN_GAP, _type_size(style) + (style.room >= _SMALL_PAGE)
    is_beside = width >= _NARROWEST_PROSE
    width = width if is_beside else style.room
    parts = [style.paragraph("\n".join(sentences), width, size)]
    parts += [style.paragraph(answer, width, size, "answer")] if answer else []
    return beside([ring, stacked(parts, 1)], _COLUMN_GAP) if is_beside else stacked([ring, *parts], 1)


def _within_page(parts: Sequence[Figure], style: Style) -> Figure:
    """The last part, which shows each total, is left out where a small page could not hold it."""
    whole = stacked(parts, 1.5)
    is_too_tall = style.room < _SMALL_PAGE and whole.height > style.room * _SMALL_PAGE_SHAPE
    return stacked(parts[:-1], 1.5) if is_too_tall else whole


def example(problem: NecklaceProblem, style: Style) -> Figure:
    """The filled figure. A perfect ring shows how each total is made, in place of its strip."""
    given, answer = problem.given, problem.answer
    filling = answer.rings[0] if answer.rings else answer.beads
    if filling is None:
        return drawing.figure(problem.puzzle, 0, style, answer)
    ring = drawing.summed_ring(given, style, filling)
    sums = _in_columns(_perfect_sums(filling), style.room - ring.width - drawing.GAP, style, 2, LABEL + 2)
    return beside([ring, sums], drawing.GAP, "middle")


def _in_columns(lines: Sequence[str], width: float, style: Style, most: int, size: float) -> Figure:
    """Lines that run down as many columns as fit."""
    for columns in range(most, 1, -1):
        rows = ceil(len(lines) / columns)
        parts = (style.lines(lines[first : first + rows], size) for first in range(0, len(lines), rows))
        if (figure := beside(parts, _COLUMN_GAP)).width <= width:
            return figure
    return style.paragraph("\n".join(lines), width, size)


def _perfect_sums(ring: Ring, space: str = " ") -> list[str]:
    runs = sorted((numbers for _, numbers in known_runs(ring)), key=sum)
    return [f"{sum(numbers)} = {_added(numbers, space)}" for numbers in runs]


def _how_made(rings: Sequence[Ring], style: Style) -> Figure:
    size, space = _type_size(style), " " * (style.room >= _SMALL_PAGE)
    parts = []
    for ring in rings:
        title = style.say("why.each_total", ring=ring_text(ring))
        parts.append(style.paragraph(title, style.room, size, bold=True))
        parts.append(_in_columns(_perfect_sums(ring, space), style.room, style, 7, size))
    return stacked(parts, 0)


def _all_runs(given: Given, style: Style) -> Iterator[str]:
    for length, found in groupby((numbers for _, numbers in known_runs(given.beads)), key=len):
        spelt = length > 1 and len(given.beads) < _MOST_BEADS_SPELT_OUT
        sums = (f"{_added(run)}{_GLUE}={_GLUE}{sum(run)}" if spelt else str(sum(run)) for run in found)
        yield style.say("why.runs_of", count=length, sums=", ".join(sums))


def _counting(given: Given, style: Style) -> str:
    size = len(given.beads)
    return style.say("why.counting", beads=size, fewer=size - 1, runs=len(given.totals))


def _filling(given: Given, steps: Sequence[Step], style: Style) -> Iterator[str]:
    beads = list(given.beads)
    letters = dict(zip(sorted(step.bead for step in steps), ascii_lowercase, strict=False))
    yield _counting(given, style)
    rest = sum(step.value for step in steps)
    shown = len(given.totals) - rest
    yield f"{' + '.join(letters.values())} = {len(given.totals)} − {shown} = {rest}"
    for position, step in enumerate(steps[:-1]):
        yield style.say("why.smallest", value=step.value)
        later, slow = steps[position + 1 :], []
        for other in later:
            trial = beads.copy()
            trial[other.bead] = step.value
            if len(later) == 1:
                trial[step.bead] = other.value
            if found := clash(tuple(trial)):
                first, second = map(_added, found)
                values = {"letter": letters[other.bead], "value": step.value, "total": sum(found[0])}
                yield style.say("why.not_there", first=first, second=second, **values)
            else:
                slow.append(letters[other.bead])
        if slow:
            yield style.say("why.fails_later", letters=", ".join(sorted(slow)), value=step.value)
        beads[step.bead] = step.value
        found_here = f"{letters[step.bead]} = {step.value}"
        if len(later) == 1:
            found_here += f", {letters[later[0].bead]} = {rest} − {step.value} = {later[0].value}"
        yield style.say("why.so", beads=found_here)
        rest -= step.value


def _arranging(given: Given, rings: Sequence[Ring], style: Style) -> list[Figure]:
    sets = bead_sets(given)
    sentences = [_counting(given, style)]
    if not given.numbers:
        sentences.append(style.say("why.sets", count=len(sets)))
    sentences += [style.say("why.place_one"), style.say("why.table")]
    found = style.say("why.found", count=len(rings), rings=", ".join(map(ring_text, rings)))
    return [
        _told(drawing.summed_ring(given, style, rings[0]), sentences, style),
        *([_trial_table(sets, style)] if len(sets) <= _MOST_SETS_SHOWN else []),
        style.paragraph(found, style.room, _type_size(style), "working", bold=True),
        _how_made(rings if len(rings) <= _MOST_RINGS_SPELT_OUT else rings[:1], style),
    ]


def _trial_table(sets: Sequence[Ring], style: Style) -> Figure:
    size = _type_size(style)
    heads = style.say("why.head.beads"), style.say("why.head.apart")
    apart = (", ".join(_added(pair, "") for pair in kept_apart(numbers)) or "–" for numbers in sets)
    firsts = list(zip(map(listing, sets), apart, strict=True))
    taken = sum(max(style.width(row[side], size) for row in [heads, *firsts]) for side in (0, 1))
    width = max(_NARROWEST_ORDERS, style.room - taken - _TABLE_PADDING)
    rows: list[list[Cell]] = [[*heads, style.paragraph(style.say("why.head.orders"), width, size)]]
    for first, numbers in zip(firsts, sets, strict=True):
        words = (
            style.lines([f"{ring_text(ring)} ({twice})"], size)
            if twice
            else style.lines([ring_text(ring)], size, "answer")
            for ring, twice in attempts(numbers)
        )
        orders = stacked(flowed_rows(words, width, 3), 0)
        rows.append([*first, Figure(width, orders.height, orders.shapes)])
    return table(rows, style, label_size=size)
