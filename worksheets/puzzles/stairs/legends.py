"""Small figures that tell the moves, and the box for a count."""

from functools import lru_cache

from worksheets.drawing.figures import (
    LABEL,
    SMALLEST,
    Figure,
    Placed,
    Shape,
    beside,
    flowed,
    stacked,
)
from worksheets.drawing.style import Style
from worksheets.drawing.tables import Cell, answer_box, table
from worksheets.puzzles.stairs.data import BEATS, HANDS, PLAYERS, USUAL, Answer, Hand, Moves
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


@lru_cache(maxsize=256)
def hand_table(moves: Moves, width: float, style: Style) -> Figure:
    """All nine pairs of hands, with who climbs how far."""
    first, second = PLAYERS

    def result(own: Hand, other: Hand) -> Cell:
        if own == other:
            return style.say("draw")
        winner, move = (first, moves[own]) if BEATS[own] == other else (second, moves[other])
        return style.lines([f"{winner} +{move}"], 10, "given", bold=winner == first)

    def heading(player: str, name: Hand) -> Figure:
        return beside([style.lines([player], SMALLEST), hand(name, 6.5)], 0.3, "middle")

    rows: list[list[Cell]] = [[None, *(heading(second, name) for name in HANDS)]]
    rows += [[heading(first, own), *(result(own, other) for other in HANDS)] for own in HANDS]
    grid = table(rows, style, [0, 13.5, 13.5, 13.5], SMALLEST)
    chants = [each for name in HANDS for each in chant_of(name, moves, style)]
    calls = (
        beside([hand(n, 4.5), style.lines([each], SMALLEST)], 0)
        for n, each in zip(HANDS, chants, strict=False)
    )
    whole = stacked([grid, flowed(calls, width, 0.3)], 1) if chants else grid
    return Figure(whole.width, whole.height, whole.shapes, repeats=True)
