"""Small figures that tell the moves, and the box for a count."""

from functools import lru_cache

from worksheets.drawing.figures import (
    LABEL,
    SMALLEST,
    Figure,
    Placed,
    Shape,
    beside,
    stacked,
)
from worksheets.drawing.style import Style
from worksheets.drawing.tables import answer_box
from worksheets.puzzles.stairs.data import HANDS, USUAL, Answer, Hand, Moves
from worksheets.puzzles.stairs.hands import hand


def chant_of(name: Hand, moves: Moves, style: Style) -> list[str]:
    """The word that Japanese children call out, a syllable to a step. It fits the usual moves only."""
    words = style.say("chant." + name)
    return [words] if words and moves == USUAL else []


def climb_of(name: Hand, moves: Moves, style: Style) -> Figure:
    return style.lines([style.say("climb", count=moves[name])], LABEL, "given", bold=True)


@lru_cache(maxsize=256)
def move_list(moves: Moves, width: float, style: Style) -> Figure:
    """Each hand over the steps that it climbs."""
    shapes: list[Shape] = []
    for index, name in enumerate(HANDS):
        chant = style.lines(chant_of(name, moves, style) or [style.say("hand." + name)], SMALLEST)
        card = stacked([hand(name, 9), chant, climb_of(name, moves, style)], -0.3, "middle")
        shapes.append(Placed(card, (index + 0.5) * width / 3 - card.width / 2))
    return Figure(width, card.height, tuple(shapes), repeats=True)


def count_box(answer: Answer | None, style: Style) -> Figure:
    return answer_box(18, answer and answer.count, style, after=style.say("unit"))


def move_line(moves: Moves, style: Style) -> Figure:
    """The moves on one short line, for a key."""
    return beside(
        beside([hand(name, 5.3), style.lines([f"+{moves[name]}"], 10)], 0.5, "middle") for name in HANDS
    )
