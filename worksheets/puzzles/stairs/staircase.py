"""The staircase, with the children at its foot and the rules in the sky above it."""

from functools import lru_cache

from worksheets.drawing.figures import (
    LABEL,
    LINE,
    SMALLEST,
    THICK,
    THIN,
    Box,
    Circle,
    Figure,
    Line,
    Placed,
    Segment,
    Shape,
    Text,
    beside,
    rule,
    stacked,
)
from worksheets.drawing.style import Style
from worksheets.puzzles.stairs.data import BEATS, HANDS, PLAYERS, Moves
from worksheets.puzzles.stairs.hands import hand
from worksheets.puzzles.stairs.legends import chant_of, climb_of

_CHILD_WIDTH, _CHILD_HEIGHT = 8.0, 14.0
_STAR = 7.0
_FLOOR = 4.5  # thick enough to hold the numbers of the lowest steps


def _child(letter: str) -> Figure:
    """A child with a letter on the shirt."""
    has_bunches = letter == PLAYERS[0]
    bunches = [Circle(x, 2.6, 0.8, fill="ink") for x in (1.3, 6.7) if has_bunches]
    fringe: Segment = (5, 2.2, 4.4, 1.8, 4, 1.2) if has_bunches else (5, 2.1, 3.6, 1.9, 2.9, 1.4)
    shapes: list[Shape] = [
        Line(((3, 10.5), (3, 13.7), (2.2, 13.7)), weight=THICK),
        Line(((5, 10.5), (5, 13.7), (5.8, 13.7)), weight=THICK),
        Line(((2.2, 6), (0.6, 9.2)), weight=THICK),
        Line(((5.8, 6), (7.2, 6), (7.6, 4.2)), weight=THICK),
        Box(1.9, 5.2, 4.2, 5.4, radius=1, fill="paper"),
        *bunches,
        Circle(4, 2.8, 2.4, fill="paper"),
        Line(
            ((1.6, 2.6), (1.8, -0.3, 6.2, -0.3, 6.4, 2.6), fringe, (2.7, 2, 2.2, 2.4, 1.6, 2.6)),
            weight=THIN,
            closed=True,
            fill="ink",
        ),
        *(Circle(x, 3, 0.24, weight=0, fill="ink") for x in (3.1, 4.9)),
        Line(((3.3, 3.9), (3.7, 4.4, 4.3, 4.4, 4.7, 3.9)), weight=THIN),
        Text(4, 7.9, letter, SMALLEST, bold=True),
    ]
    return Figure(_CHILD_WIDTH, _CHILD_HEIGHT, tuple(shapes))


@lru_cache(maxsize=256)
def staircase(steps: int, width: float, climb: float, style: Style, players: int, stride: int) -> Figure:
    """Steps that rise by `climb` to a star. Narrow ones are numbered in strides; stride 0 numbers none."""
    start, landing = players * _CHILD_WIDTH + 2, 7.0
    tread = min((width - start) / steps, (width - start - landing) / max(1, steps - 1))
    rise = min(climb / steps, tread * 0.7)
    ground = max(rise * steps + _STAR, _CHILD_HEIGHT)
    foot, top = ground + _FLOOR, ground - rise * steps
    outline: list[Segment] = [(0, foot), (0, ground)]
    shapes: list[Shape] = []
    needed = style.width(str(steps), SMALLEST) + 0.6
    numbered = stride > 0
    every = next((each for each in (1, *(stride * n for n in (1, 2, 5, 10))) if each * tread >= needed), 20)
    for step in range(1, steps + 1):
        x, y = start + (step - 1) * tread, ground - step * rise
        outline += [(x, y + rise), (x, y)]
        if numbered and every == 1:
            shapes.append(rule(x, y + rise, x, foot, "hint", THIN))
        if numbered and step == steps:
            shapes.append(
                Text((x + width) / 2, y + 2.7, str(step), LABEL if step < 100 else SMALLEST, bold=True)
            )
        elif numbered and step % every == 0 and (every == 1 or (steps - step) * tread >= needed):
            if every > 1:
                shapes.append(Circle(x + tread / 2, y, 0.55, "hint", 0, "ink"))
            size = LABEL if tread >= 6.5 else SMALLEST
            shapes.append(Text(x + tread / 2, y + 2.7 + rise * (every > 1), str(step), size, "hint"))
    shapes += [
        Line((*outline, (width, top), (width, foot)), weight=LINE * 1.3, closed=True),
        Text(width - landing / 2, top - _STAR / 2, "★"),
    ]
    if numbered:
        shapes.append(Text(start / 2, ground + _FLOOR / 2, "0", SMALLEST, "hint"))
    for index, letter in enumerate(PLAYERS[:players]):
        shapes.append(Placed(_child(letter), 0.5 + index * _CHILD_WIDTH, ground - _CHILD_HEIGHT))
    return Figure(width, foot, tuple(shapes), repeats=True)


@lru_cache(maxsize=64)
def playground(steps: int, moves: Moves, style: Style) -> Figure:
    """The rules of `track`: what beats what and how far it climbs, over a staircase to move counters on."""
    tip = Line(((4.5, 1), (3, 0), (3, 2)), closed=True, fill="ink")
    arrow = Figure(4.5, 2, (rule(0, 1, 3, 1), tip))
    cards = []
    for name in HANDS:
        pair = beside([hand(name, 10), arrow, hand(BEATS[name], 7)], 1, "middle")
        words = style.paragraph(style.say("beats." + name), style.room / 3 - 3, SMALLEST)
        climb = [
            climb_of(name, moves, style),
            *(style.lines([each], SMALLEST) for each in chant_of(name, moves, style)),
        ]
        cards.append(stacked([pair, words, beside(climb, 1, "middle")], -0.4, "middle"))
    legend = beside(cards, min(5, (style.room - sum(card.width for card in cards)) / 2))
    width = min(style.room, 30 + 12 * steps)
    stairs = staircase(steps, width, width * 0.155, style, 2, moves.stride)
    # The cards sit in the sky over the lower steps.
    under = _FLOOR + (stairs.height - _FLOOR) * min(1, (legend.width + 4) / width)
    height = max(stairs.height, legend.height + max(under - 3, _FLOOR + _CHILD_HEIGHT + 1))
    height += 5 if legend.width > width - 12 else 1
    return Figure(
        max(width, legend.width), height, (Placed(legend, 0, 1), Placed(stairs, 0, height - stairs.height))
    )
