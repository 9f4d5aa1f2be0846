"""Small figures that tell the moves, and the box for a count."""

from functools import lru_cache

from worksheets.drawing.figures import (
    LABEL,
    SMALLEST,
    Figure,
    Placed,
    beside,
    stacked,
)
from worksheets.drawing.style import Style
from worksheets.drawing.tables import answer_box
from worksheets.puzzles.stairs.data import HANDS, USUAL, Answer, Hand, Moves
from worksheets.puzzles.stairs.hands import hand

_LEAST_GAP = 4.5


def chant_of(name: Hand, moves: Moves, style: Style) -> list[str]:
    """The word that Japanese children call out, a syllable to a step. It fits the usual moves only."""
    words = style.say("chant." + name)
    return [words] if words and moves == USUAL else []


def climb_of(name: Hand, moves: Moves, style: Style) -> Figure:
    return style.lines([style.say("climb", count=moves[name])], LABEL, "given", bold=True)


@lru_cache(maxsize=256)
def move_list(moves: Moves, width: float, style: Style) -> Figure:
    """Each hand over the steps that it climbs."""
    cards = []
    for name in HANDS:
        chant = style.lines(chant_of(name, moves, style) or [style.say("hand." + name)], SMALLEST)
        cards.append(stacked([hand(name, 9), chant, climb_of(name, moves, style)], -0.3, "middle"))
    # The gaps are equal, and not the places, or two long chants would run together.
    spare = width - sum(card.width for card in cards)
    line = beside(cards, min(spare / 2, max(_LEAST_GAP, spare / 3)))
    return Figure(width, line.height, (Placed(line, (width - line.width) / 2),), repeats=True)


def count_box(answer: Answer | None, style: Style) -> Figure:
    return answer_box(18, answer and answer.count, style, after=style.say("unit"))


def move_line(moves: Moves, style: Style) -> Figure:
    """The moves on one short line, for a key."""
    return beside(
        beside([hand(name, 5.3), style.lines([f"+{moves[name]}"], 10)], 0.5, "middle") for name in HANDS
    )
