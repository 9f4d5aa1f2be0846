"""The tree of `count`, begun for the pupil and whole on the key, and its reasoning."""

from math import prod

from worksheets.drawing.figures import (
    LABEL,
    SMALLEST,
    THICK,
    THIN,
    Box,
    Figure,
    Line,
    Placed,
    Role,
    Shape,
    Size,
    Text,
    beside,
    rule,
    stacked,
)
from worksheets.drawing.style import Style
from worksheets.puzzles.stairs.data import PLAYERS, Answer, Given
from worksheets.puzzles.stairs.hands import hand
from worksheets.puzzles.stairs.legends import count_box, hand_table, move_line
from worksheets.puzzles.stairs.tree import USUAL_ROWS, Branch, factors, must_win_all, paths, tree

_LEAST_PANEL, _PANEL, _GAP = 53.0, 62.0, 3.5
_HEAD, _ROW, _HAND = 5.5, 5.8, 5.3
_LINK, _LABEL, _STEP = 5.0, 3 * _HAND, 5.6
_ROUND = _LINK + _LABEL + _STEP + 0.5
_TALLY, _PRODUCT = 13.0, 29.0
_WORK = 106.0


def _least_width(rounds: int) -> float:
    return rounds * _ROUND - _STEP + _TALLY


class _Drawing:
    """The whole tree is laid out. The pupil sees its first round, and one row to the end as a model."""

    def __init__(self, given: Given, least: Size, style: Style, filled: bool) -> None:
        self._top, self._rounds, self._style, self._filled = given.steps, given.rounds or 1, style, filled
        self._branches = tree(given)
        self._paths = list(paths(self._branches))
        self._width = max(least.width, _least_width(self._rounds))
        spare = self._width - _least_width(self._rounds)
        self._shows_products = spare >= _PRODUCT - _TALLY + 5 * (self._rounds - 3)
        self._tally = _PRODUCT + 5 * (self._rounds - 3) if self._shows_products else _TALLY
        self._column = (self._width - self._tally + _STEP) / self._rounds
        rows = max(USUAL_ROWS if self._rounds > 2 else 7, len(self._paths))
        self._height = max(least.height, _HEAD + _ROW * rows + 1)
        self._pitch = (self._height - _HEAD - 1) / len(self._paths)
        # A lone row that wins would be the answer itself.
        winning = [row for row, path in enumerate(self._paths) if path[-1].step == self._top]
        longest = sorted(winning, key=lambda row: -len(self._paths[row]))
        self._model = longest[0] if winning[1:] else -1
        self._shapes: list[Shape] = []

    def figure(self) -> Figure:
        style, width, height, shapes = self._style, self._width, self._height, self._shapes
        shapes += [Box(0, 0, width, height, "hint", radius=1.5), rule(0, _HEAD, width, _HEAD, "hint", THIN)]
        left = width - self._tally
        shapes.append(rule(left, 0, left, height, "hint", THIN))
        shapes.append(Text(left + self._tally / 2, _HEAD / 2, style.say("column.games"), SMALLEST, "hint"))
        for index in range(self._rounds):
            words = style.say("column.round", number=index + 1)
            shapes.append(Text(self._left(index), _HEAD / 2, words, SMALLEST, "hint", "start"))
        self._fork(self._branches, 0, 0, (1, self._middle(0, len(self._paths))))
        for row, path in enumerate(self._paths):
            if role := self._role(row, 1):
                numbers = factors(path, self._top)
                text = str(prod(numbers))
                if self._shows_products and numbers[1:]:
                    text = f" {style.sign('*')} ".join(map(str, numbers)) + f" = {text}"
                x = width - (2 if self._shows_products else 4)
                shapes.append(Text(x, self._middle(row, 1), text, 10, role, "end"))
        return Figure(width, height, tuple(shapes))

    def _left(self, depth: int) -> float:
        return depth * self._column + _LINK

    def _middle(self, row: int, rows: int) -> float:
        return _HEAD + 0.5 + (row + rows / 2) * self._pitch

    def _role(self, row: int, rows: int) -> Role | None:
        return "given" if row <= self._model < row + rows else "working" if self._filled else None

    def _fork(self, branches: tuple[Branch, ...], depth: int, row: int, start: tuple[float, float]) -> None:
        for branch in branches:
            if role := self._role(row, branch.rows) if depth else "given":
                self._branch(branch, depth, row, start, role)
            row += branch.rows

    def _branch(self, branch: Branch, depth: int, row: int, start: tuple[float, float], role: Role) -> None:
        shapes, x, y = self._shapes, self._left(depth), self._middle(row, branch.rows)
        label = self._label(branch, role)
        shapes += [Line((start, (x - 0.7, y)), role, 0.2), Placed(label, x, y - label.height / 2)]
        if depth + 1 == self._rounds:
            return
        x += max(_LABEL, label.width) + 0.5
        if (gap := x - self._left(depth) - label.width) > 2:
            shapes.append(rule(x - gap + 0.6, y, x, y, role, 0.2))
        shapes.append(Box(x, y - 2.3, _STEP, 4.6, role, 0.2, radius=1.2))
        ending = self._role(row, 1)
        if branch.step == self._top:
            shapes.append(Text(x + _STEP / 2, y, "★", SMALLEST, role))
        else:
            shapes.append(Text(x + _STEP / 2, y, str(branch.step), SMALLEST, role))
            if not branch.onward and ending:
                cross = x + _STEP + 3
                shapes += [
                    rule(cross - 1.3, y - tilt, cross + 1.3, y + tilt, ending, THICK) for tilt in (-1.3, 1.3)
                ]
        self._fork(branch.onward, depth + 1, row, (x + _STEP, y))

    def _label(self, branch: Branch, role: Role) -> Figure:
        style, hands = self._style, [hand(name, _HAND, role) for name in branch.hands]
        if branch.result == "draw":
            return style.lines([style.say("draw")], SMALLEST, role)
        if branch.result == "win":
            return beside(hands, 0)
        if len(hands) == 3:
            return style.lines([style.say("wins", player=PLAYERS[1])], SMALLEST, role)
        return beside([style.lines([f"{PLAYERS[1]}:"], SMALLEST, role), *hands], 0, "middle")


def _panel(style: Style) -> float:
    """The width for the words and the table of hands, which gives way to the tree on small paper."""
    return _PANEL if style.room >= _PANEL + _GAP + _least_width(3) else _LEAST_PANEL


def _widths(given: Given, panel: float, style: Style) -> tuple[bool, float]:
    """Whether the tree fits beside a panel, and its width."""
    beside_panel = style.room - panel - _GAP
    if beside_panel >= _least_width(max(3, given.rounds or 1)):
        return True, min(_WORK, beside_panel)
    return False, min(style.room, _WORK + 20)


def _goal(given: Given, width: float, style: Style) -> Figure:
    lines = [style.say("goal.top", steps=given.steps), style.say("goal.rounds", count=given.rounds)]
    return style.paragraph("\n".join(lines), width, LABEL, "given", bold=True)


def figure(given: Given, style: Style, answer: Answer | None) -> Figure:
    panel = _panel(style)
    grid, box = hand_table(given.moves, panel, style), count_box(answer, style)
    panel = max(panel, grid.width)
    is_wide, width = _widths(given, panel, style)
    if not is_wide:
        head = beside([grid, stacked([_goal(given, width - grid.width - 3, style), box], 2)], 3)
        return stacked([head, _Drawing(given, Size(width, 0), style, answer is not None).figure()], 2)
    left = stacked([_goal(given, panel, style), grid, box], 1.5)
    drawn = _Drawing(given, Size(width, left.height), style, answer is not None).figure()
    return beside([Figure(panel, left.height, left.shapes), drawn], _GAP)


def _reasoning(given: Given, answer: Answer, style: Style) -> str:
    if must_win_all(given):
        why = style.say("why.all", most=((given.rounds or 1) - 1) * max(given.moves.lengths))
    else:
        why = style.say("why.some")
    games = [prod(factors(path, given.steps)) for path in paths(tree(given))]
    terms = [str(each) for each in games if each]
    total = f"{' + '.join(terms)} = {answer.count}" if terms[1:] else terms[0]
    return f"{why}\n{style.say('why.total', sum=total)}"


def worked(given: Given, answer: Answer, style: Style) -> Figure:
    """The reasoning takes the place of the table of hands."""
    panel = max(_panel(style), min(_PANEL + 15, style.room - _WORK - _GAP))
    is_wide, width = _widths(given, panel, style)
    panel = panel if is_wide else width
    words = style.paragraph(_reasoning(given, answer, style), panel, 10)
    left = stacked(
        [_goal(given, panel, style), move_line(given.moves, style), words, count_box(answer, style)], 1
    )
    drawn = _Drawing(given, Size(width, 0), style, True).figure()
    return (
        beside([Figure(panel, left.height, left.shapes), drawn], _GAP)
        if is_wide
        else stacked([left, drawn], 2)
    )
