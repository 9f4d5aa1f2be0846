"""Each task's figure, empty or filled in."""

from functools import lru_cache
from math import ceil

from worksheets.core.problems import Puzzle
from worksheets.drawing.figures import (
    DIGITS,
    LABEL,
    SMALLEST,
    THIN,
    Box,
    Circle,
    Figure,
    Placed,
    Shape,
    Text,
    beside,
    even_columns,
    flowed,
    rule,
    stacked,
)
from worksheets.drawing.style import Style
from worksheets.puzzles.necklace.data import Answer, Given, Ring
from worksheets.puzzles.necklace.rings import places
from worksheets.puzzles.necklace.shapes import (
    MAIN,
    PLAIN,
    SMALL,
    STRIP_CELL,
    TINY,
    TRIAL,
    around_middle,
    cross,
    marked_strip,
    necklace,
    strip,
)

GAP = 7.0
_WIDEST = 172.0  # of a row of small rings; on wider paper the page enlarges it
_BAND = 7.5  # over a small ring, for its total
_CARD_PADDING = 1.4
_MOST_ZOOM = 1.15
_RING_ROOM = 2 * (MAIN.least_radius + MAIN.bead)  # the same for 3 to 6 beads, so that strips line up
_FEWEST_COLUMNS = 5
_HINT_WIDTH = 11 * STRIP_CELL.width
_TRIAL_GAP = 5.0
_NARROW = 125.0  # a page this narrow may be too short for two rows of trial rings
_NARROW_SHAPE = 0.9  # its room down, as a share of the room across


def figure(puzzle: Puzzle[Given], trials: int, style: Style, answer: Answer | None) -> Figure:
    given = puzzle.given
    if puzzle.task == "totals":
        return cards(given, style, answer)
    if puzzle.task == "arrange":
        return _arrange(given, trials, style, answer or Answer())
    last = len(given.totals)
    if puzzle.task == "complete":
        ring = summed_ring(given, style, answer.beads if answer else None)
        panel = strip(last, even_columns(last, _columns(ring, style.room, 11)))
        spare = style.room - ring.width - GAP
        width = min(spare, _HINT_WIDTH) if panel.width <= spare else style.room
        hinted = _with_panel(ring, stacked([_hint(given, width, style), panel], 1), style)
        # The largest rings fill a small page by themselves.
        is_too_tall = style.room < _NARROW and hinted.height > style.room * _NARROW_SHAPE
        return _with_panel(ring, panel, style) if is_too_tall else hinted
    ring = necklace(given.beads, PLAIN)
    columns = 10 if _columns(ring, style.room, 10) == 10 else _columns(ring, style.room, 7)
    panel = marked_strip(last, columns, answer.totals or ()) if answer else strip(last, columns)
    return _with_panel(ring, panel, style)


def _hint(given: Given, width: float, style: Style) -> Figure:
    """Where to begin, without a number that goes on a bead. It takes the room of the longest hint."""
    last, blanks = len(given.totals), given.beads.count(None)

    def said(count: int, rest: int) -> Figure:
        return style.paragraph(style.say("hint", count=count, all=last, rest=rest), width, SMALLEST + 1)

    words = said(blanks, last - sum(filter(None, given.beads)))
    return Figure(width, max(said(count, last).height for count in (1, 2)), words.shapes)


def cards(given: Given, style: Style, answer: Answer | None) -> Figure:
    """A frame with a small ring under each total."""
    size, count = len(given.beads), len(given.totals)
    plain = necklace(given.beads, SMALL)
    room = min(style.room, _WIDEST)
    columns = even_columns(count, int(room / (plain.width + 2 * _CARD_PADDING)))
    width = min(room / columns, plain.width * 1.9)
    zoom = min(_MOST_ZOOM, max(1, (width - 4) / plain.width)) if columns == count and room == _WIDEST else 1
    height = _BAND + plain.height * zoom + 2 * _CARD_PADDING + 0.6
    word = style.say("make")
    shapes: list[Shape] = []
    for position, total in enumerate(given.totals):
        x, y = position % columns * width, position // columns * height
        ring = plain
        if answer and answer.runs:
            ring = necklace(given.beads, SMALL, shaded=places(answer.runs[position], size))
        before, digits = style.width(word, SMALLEST + 1) + 1.5, style.width(str(total), bold=True)
        left = x + (width - before - digits) / 2
        shapes += [
            Box(x, y, width, height, "hint"),
            rule(x, y + _BAND, x + width, y + _BAND, "hint", THIN),
            Text(left, y + _BAND / 2 + 0.4, word, SMALLEST + 1, "hint", "start"),
            Text(left + before, y + _BAND / 2, str(total), anchor="start", bold=True),
            Placed(ring, x + (width - ring.width * zoom) / 2, y + _BAND + _CARD_PADDING + 0.3, zoom),
        ]
    return Figure(columns * width, ceil(count / columns) * height, tuple(shapes))


def _in_ring_room(ring: Figure) -> Figure:
    width, height = max(ring.width, _RING_ROOM), max(ring.height, _RING_ROOM)
    return Figure(width, height, (Placed(ring, (width - ring.width) / 2, (height - ring.height) / 2),))


def summed_ring(given: Given, style: Style, filling: Ring | None, letters: str = "") -> Figure:
    """A perfect ring with its sum in the middle, or instead with a letter for each blank."""
    size = len(given.beads)
    ring = necklace(given.beads, MAIN, filling)
    x, y = around_middle(size, MAIN, 0, 0)
    labels = [
        Text(x, y - 3, style.say("sum"), SMALLEST, "hint"),
        Text(x, y + 2, str(len(given.totals)), DIGITS - 2, bold=True),
    ]
    if letters:
        blanks = [place for place, bead in enumerate(given.beads) if bead is None]
        inside = MAIN.radius(size) - MAIN.bead - 2.6
        labels = [
            Text(*around_middle(size, MAIN, place, inside), letter, LABEL, "hint", bold=True)
            for place, letter in zip(blanks, letters, strict=False)
        ]
    return _in_ring_room(Figure(ring.width, ring.height, (*ring.shapes, *labels)))


def _columns(ring: Figure, room: float, most: int) -> int:
    """Of a strip: beside the ring if enough fit there, and else below it."""
    spare = int((room - ring.width - GAP) / STRIP_CELL.width)
    return max(1, min(most, spare if spare >= _FEWEST_COLUMNS else int(room / STRIP_CELL.width)))


def _with_panel(ring: Figure, panel: Figure, style: Style) -> Figure:
    if ring.width + GAP + panel.width <= style.room:
        return beside([ring, panel], GAP, "middle")
    return stacked([ring, panel], 3, "middle")


def _arrange(given: Given, trials: int, style: Style, answer: Answer) -> Figure:
    """On a key, the other answers take the places of the trial rings."""
    rings = answer.rings or ()
    empty = necklace(given.beads, TRIAL)
    pitch = 2 * (TRIAL.least_radius + TRIAL.bead) + _TRIAL_GAP
    fitting = max(1, int((style.room + _TRIAL_GAP) / (max(pitch, empty.width + _TRIAL_GAP))))
    count = max(min(trials, 2 * fitting), len(rings) - 1)
    across = even_columns(count, fitting) if count else 0

    ring, last = summed_ring(given, style, rings[0] if rings else answer.beads), len(given.totals)
    most = 11 if across > 3 else 8 if last > 21 else 7
    panel = strip(last, even_columns(last, _columns(ring, style.room, most)))
    if given.numbers:
        loose = (_loose_bead(number) for number in given.numbers)
        words = style.paragraph(style.say("use"), panel.width, SMALLEST + 1)
        panel = stacked([stacked([words, flowed(loose, panel.width, 1)], 0.5), panel], 2.5)
    top = _with_panel(ring, panel, style)

    if style.room < _NARROW:
        rows = int((style.room * _NARROW_SHAPE - top.height - GAP) / (empty.height + 2.5))
        count = max(min(count, rows * across), len(rings) - 1, 0)
    if not (count or rings):
        return top
    key = "try_here" if not rings else "also_right" if len(rings) > 1 else "turned"
    width = min(style.room, max(top.width, across * pitch - _TRIAL_GAP))
    parts = [top, style.paragraph(style.say(key), width, SMALLEST + 1, "working" if rings else "hint")]
    spare = [necklace(given.beads, TRIAL, other) for other in rings[1:]]
    spare += [Figure(*empty.size) if spare else empty] * (count - len(spare))
    gap = max(_TRIAL_GAP / 2, (width - across * empty.width) / max(2, across - 1))
    parts += [beside(spare[first : first + across], gap) for first in range(0, count, across or 1)]
    return stacked(parts, 2.5)


def _loose_bead(number: int) -> Figure:
    middle = SMALL.bead
    return Figure(2 * middle, 2 * middle, (Circle(middle, middle, middle), Text(middle, middle, str(number))))


@lru_cache(maxsize=16)
def rule_picture(style: Style) -> Figure:
    """Neighbours that may be taken, and beads that may not. The ring is not perfect, so it is no answer."""
    beads = (4, 5, 8, 2)
    right = necklace(beads, TINY, shaded=(0, 1), shade="given")
    wrong = necklace(beads, TINY, shaded=(0, 2), shade="given")
    wrong = Figure(*wrong.size, (*wrong.shapes, *cross(*around_middle(len(beads), TINY, 0, 0), 1.4)))
    halves = (
        stacked([ring, style.lines([words], SMALLEST)], 0.3, "middle")
        for ring, words in ((right, "4 + 5 = 9"), (wrong, style.say("apart")))
    )
    picture = beside(halves, 4)
    return Figure(picture.width, picture.height, picture.shapes, repeats=True)
