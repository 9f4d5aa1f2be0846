"""A problem of `count`: its goal, its tree with one branch worked, and its reasoning."""

from typing import Literal

from worksheets.drawing.figures import LABEL, SMALLEST, Figure, beside, scaled, stacked
from worksheets.drawing.parts import padded
from worksheets.drawing.style import Style
from worksheets.drawing.tables import answer_box
from worksheets.puzzles.stairs.branches import (
    AIRY,
    CLOSE,
    NARROW_BOX,
    USUAL_BOX,
    WIDE_BOX,
    TreeDrawing,
    route_words,
)
from worksheets.puzzles.stairs.data import Answer, Given
from worksheets.puzzles.stairs.legends import move_list
from worksheets.puzzles.stairs.options import Options
from worksheets.puzzles.stairs.staircase import staircase
from worksheets.puzzles.stairs.tree import (
    SPELT_OUT_ALONE,
    Branch,
    missing_wins,
    must_win_all,
    rows,
    rows_of,
    tree,
)

# alone: the only tree of its section, which may use the page. abreast: two to a row, where they fit.
Arrangement = Literal["alone", "abreast", "row"]

_HALF, _BETWEEN = 79.0, 14.0  # two such figures fit across A4
_LEAST_PANEL, _GAP = 38.0, 4.0
_PANEL_HEIGHT = 65.0  # of which A4 holds three
_MOVES = 59.0  # the least width for the list of moves
_TALL_TREE = 80.0
_AIRY_ROWS = 3  # which take no more height than four close ones
_NOTES = 44.0  # the least width for notes beside a tree that has spread out
_WIDEST_TREE, _WIDEST_ALONE = 112.0, 132.0
_TOTAL_BOX = 14.0
_ROOM_DOWN = 0.94  # under the instruction, as a share of the room across an upright page
_SMALL, _SMALL_DOWN = 115.0, 88.0
_TINY, _TINY_DOWN = 100.0, 82.0  # A5 up to grade 2, where the instruction is set large
_EXAMPLE_LABEL, _CAPTION = 5.0, 10.0  # the heights that the page adds to an example, and on the steps key
_LANDSCAPE, _LANDSCAPE_DOWN = 230.0, 116.0


def arrangement(given: Given, options: Options) -> Arrangement:
    if all(bound and bound.low == bound.high for bound in (options.steps, options.rounds)):
        return "alone"
    only_two_rounds = options.rounds.high == 2 if options.rounds else not (options.steps or options.moves)
    return "abreast" if only_two_rounds and given.rounds == 2 and not must_win_all(given) else "row"


def _room_down(style: Style) -> float:
    if style.room >= _LANDSCAPE:
        return _LANDSCAPE_DOWN
    if style.room < _TINY:
        return _TINY_DOWN
    return _SMALL_DOWN if style.room < _SMALL else style.room * _ROOM_DOWN


def _branches(given: Given, how: Arrangement, style: Style) -> tuple[Branch, ...]:
    """With a page to itself, a tree gives each hand a branch, and so needs no multiplying."""
    return tree(given, SPELT_OUT_ALONE) if how == "alone" and _room_down(style) > 130 else tree(given)


def _drawing(given: Given, how: Arrangement, style: Style, may_spread: bool = True) -> TreeDrawing:
    """Its boxes are as wide as the paper allows a tree of three rounds, whatever rounds this one has."""
    branches, is_wide = _branches(given, how, style), style.room >= 2 * _HALF + _BETWEEN
    box = USUAL_BOX if how == "row" and is_wide else NARROW_BOX
    if how == "alone" and style.room >= _WIDEST_ALONE:
        box = WIDE_BOX
    is_airy = may_spread and is_wide and how != "abreast" and rows_of(branches) <= _AIRY_ROWS
    return TreeDrawing(given, branches, box, AIRY if is_airy else CLOSE, style)


def _goal(given: Given, width: float, style: Style) -> Figure:
    said = style.say("goal.top", steps=given.steps), style.say("goal.rounds", count=given.rounds)
    fits = style.width(line := " ".join(said), LABEL, bold=True) <= width
    return style.paragraph(line if fits else "\n".join(said), width, LABEL, "given", bold=True)


def _total(answer: Answer | None, style: Style) -> Figure:
    label = style.lines([style.say("total")], SMALLEST)
    return beside([label, answer_box(_TOTAL_BOX, answer and answer.count, style)], 1, "middle")


def _notes(given: Given, branches: tuple[Branch, ...], drawing: TreeDrawing, style: Style) -> str:
    notes = [drawing.model_words()]
    if must_win_all(given):
        if missing := missing_wins(branches):
            notes.insert(0, style.say("left_out.short", route=route_words(missing, style)))
        notes.insert(0, style.say("left_out.all"))
    elif given.rounds != 2:
        notes.insert(0, style.say("left_out.some"))
    # Small paper cannot spare a new line for each.
    return (" " if style.room < _SMALL else "\n").join(filter(None, notes))


def _pictures(given: Given, width: float, climb: float, style: Style) -> tuple[Figure, Figure]:
    stairs = staircase(given.steps, width, climb, style, 2, given.moves.stride)
    return move_list(given.moves, min(width, _MOVES), style), stairs


def _with_panel(given: Given, drawn: Figure, words: str, total: Figure, width: float, style: Style) -> Figure:
    """The words on the left, with as many pictures as cost no height. Beside a tall tree, the total too."""
    left = [_goal(given, width, style), style.paragraph(words, width, SMALLEST)]
    if drawn.height > _TALL_TREE:
        left.append(padded(total, width))
    else:
        drawn = stacked([drawn, total], 0.4, "end")
    for picture in _pictures(given, width, 8, style) if width >= _MOVES else ():
        if stacked([*left, picture], 1).height <= max(drawn.height, _PANEL_HEIGHT):
            left.insert(1, picture)
    return beside([padded(stacked(left, 1), width, "start"), drawn], _GAP)


def _laid_out(
    given: Given, how: Arrangement, drawing: TreeDrawing, words: str, style: Style, answer: Answer | None
) -> Figure:
    room, total, filled = style.room, _total(answer, style), answer is not None
    is_half = how == "abreast" and room >= 2 * _HALF + _BETWEEN
    panel = min(_MOVES, room - _GAP - drawing.least_width)
    if drawing.spread_width > room - _GAP - panel:
        # The tree's heading tells the moves too, so their list gives way to it.
        panel = min(panel, max(_NOTES, room - _GAP - drawing.spread_width))
    if panel >= _LEAST_PANEL and not is_half and (how != "alone" or room >= _LANDSCAPE):
        drawn = drawing.figure(min(max(_WIDEST_TREE, drawing.spread_width), room - _GAP - panel), filled)
        return _with_panel(given, drawn, words, total, panel, style)
    widest = _HALF if is_half else _WIDEST_ALONE if how == "alone" else _WIDEST_TREE
    drawn = drawing.figure(min(room, widest), filled)
    width = max(drawn.width, min(room, widest))
    spare = width - total.width - 2
    foot = beside([padded(style.paragraph(words, spare, SMALLEST), spare, "start"), total], 2)
    parts = [_goal(given, width, style), padded(drawn, width), foot]
    if how == "alone":
        moves, stairs = _pictures(given, max(_MOVES, width - _MOVES - _GAP), 16, style)
        picture = beside([moves, stairs], _GAP, "end")
        if picture.width <= room and stacked([*parts, picture], 2).height <= _room_down(style):
            return stacked([parts[0], picture, *parts[1:]], 2)
    return stacked(parts, 0.8)


def _within_page(figure: Figure, style: Style, taken: float = 0) -> Figure:
    """The largest trees can be had on small paper only by shrinking them."""
    scale = min(style.room / figure.width, (_room_down(style) - taken) / figure.height)
    return scaled(figure, scale) if scale < 0.999 else figure


def figure(given: Given, how: Arrangement, style: Style, answer: Answer | None) -> Figure:
    drawing = _drawing(given, how, style)
    notes = _notes(given, _branches(given, how, style), drawing, style)
    return _within_page(_laid_out(given, how, drawing, notes, style, answer), style)


def _sum(given: Given, branches: tuple[Branch, ...], answer: Answer, style: Style) -> str:
    terms = [str(row.games) for row in rows(given, branches) if row.games]
    return style.say("why.total", sum=f"{' + '.join(terms)} = {answer.count}" if terms[1:] else terms[0])


def worked(given: Given, how: Arrangement, answer: Answer, style: Style) -> Figure:
    """The reasoning takes the place of the notes."""
    branches = _branches(given, how, style)
    if must_win_all(given):
        why = style.say("why.all", most=((given.rounds or 1) - 1) * max(given.moves.lengths))
    else:
        why = style.say("why.some")
    drawing, words = _drawing(given, how, style), f"{why}\n{_sum(given, branches, answer, style)}"
    return _within_page(_laid_out(given, how, drawing, words, style, answer), style, _CAPTION)


def example(given: Given, answer: Answer, style: Style) -> Figure:
    """Nobody writes in it, so it leaves the spare height to the problems."""
    drawing, words = _drawing(given, "row", style, may_spread=False), _sum(given, tree(given), answer, style)
    return _within_page(_laid_out(given, "row", drawing, words, style, answer), style, _EXAMPLE_LABEL)
