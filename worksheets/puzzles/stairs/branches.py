"""The tree of `count` as a drawing: every branch is printed, and the child writes the numbers."""

from itertools import accumulate
from typing import NamedTuple

from worksheets.drawing.figures import (
    BOX,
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
    Text,
    beside,
    rule,
)
from worksheets.drawing.style import Style
from worksheets.puzzles.stairs.data import HANDS, PLAYERS, Given, Hand
from worksheets.puzzles.stairs.hands import hand
from worksheets.puzzles.stairs.tree import Branch, Row, model_row, rows

_LINK, _MOST_LINK = 2.4, 15.0
_SLANTING_LINK = 5.0  # across a shorter one, lines are square, or they would run together
NARROW_BOX, USUAL_BOX, WIDE_BOX = 8.3, 10.5, 12.0
_HAND_AMONG_THREE = 4.3
_UNDER_HAND = 3.8  # the height of a label's words
_SIGNS = LABEL - 1


class Spacing(NamedTuple):
    pitch: float  # of the rows
    hand: float
    clear: float  # that a label or a sign keeps from the boxes beside it

    @property
    def head(self) -> float:
        return self.hand + 8.6


CLOSE, AIRY = Spacing(10.4, 5.2, 0.4), Spacing(13.2, 6.8, 1.0)


class _Columns(NamedTuple):
    link: float
    label: float
    box: float
    times: float  # for the multiplier; 0 in a tree that needs none
    early_rounds: int

    def left(self, depth: int) -> float:
        return depth * (self.link + self.label + self.box) + self.link

    @property
    def circles(self) -> float:
        """The left of the box for the number of circles."""
        return self.left(self.early_rounds) + len(HANDS) * self.box + self.link * 0.6

    @property
    def width(self) -> float:
        return self.circles + self.box + (self.times and self.times + self.box)


def _label(hands: tuple[Hand, ...], words: str, size: float, style: Style) -> Figure:
    pictures = beside((hand(name, _HAND_AMONG_THREE if hands[2:] else size) for name in hands), 0)
    width = max(pictures.width, style.width(words, SMALLEST) + 1.2)
    shapes = (
        Placed(pictures, (width - pictures.width) / 2, size - pictures.height),
        Text(width / 2, size + 2, words, SMALLEST),
    )
    return Figure(width, size + _UNDER_HAND, shapes)


def route_words(path: tuple[Branch, ...], style: Style) -> str:
    """Such as "rock, then scissors or paper"."""

    def words(branch: Branch) -> str:
        hands = style.say("route.or").join(style.say("hand." + name) for name in branch.hands)
        return style.say("route." + branch.result, hands=hands)

    return style.say("route.then").join(map(words, path))


class TreeDrawing:
    """Rounds run from left to right. The last is three boxes, one for each hand that A may win with."""

    def __init__(
        self, given: Given, branches: tuple[Branch, ...], box: float, spacing: Spacing, style: Style
    ) -> None:
        self._given, self._branches, self._spacing, self._style = given, branches, spacing, style
        self._rows = rows(given, branches)
        self._model = model_row(self._rows)
        largest = max(given.steps + max(given.moves.lengths), *(3 * row.times for row in self._rows))
        multiplies = any(row.times > 1 for row in self._rows)
        self._least = _Columns(
            _LINK,
            max((self._label(each).width for row in self._rows for each in row.path), default=0)
            + 2 * spacing.clear,
            box if largest < 100 and max(given.moves.lengths) < 10 else WIDE_BOX,
            max(style.width(self._times(row), _SIGNS) for row in self._rows) + 2.5 * spacing.clear
            if multiplies
            else 0,
            (given.rounds or 1) - 1,
        )
        self.least_width = self._least.width
        self.spread_width = self._least._replace(link=_SLANTING_LINK + 0.5).width
        self.height = spacing.head + spacing.pitch * len(self._rows)

    def figure(self, width: float, filled: bool) -> Figure:
        """Spare width goes to the lines between the boxes."""
        at = self._least
        links = at._replace(link=_LINK + 1).width - at.width
        at = at._replace(link=min(_MOST_LINK, _LINK + max(0, width - at.width) / links))
        self._at, self._filled = at, filled
        self._shapes: list[Shape] = []
        self._headings()
        self._fork(self._branches, 0, 0, (0, self._middle(0, len(self._rows))))
        for index, row in enumerate(self._rows):
            self._ending(index, row)
        return Figure(at.width, self.height, tuple(self._shapes))

    def _middle(self, first: int, count: int = 1) -> float:
        return self._spacing.head + (first + count / 2) * self._spacing.pitch

    def _role(self, first: int, count: int = 1) -> Role | None:
        """Of the numbers in these rows, or None where the child is to write them."""
        if self._model is not None and first <= self._model < first + count:
            return "given"
        return "working" if self._filled else None

    def _times(self, row: Row) -> str:
        return f"{self._style.sign('*')}\N{NO-BREAK SPACE}{row.times}\N{NO-BREAK SPACE}="

    def _label(self, branch: Branch) -> Figure:
        style, moves = self._style, {self._given.moves[name] for name in branch.hands}
        if branch.result == "draw":
            words = style.say("draw")
        elif branch.result == "win" and len(moves) == 1:
            words = f"{PLAYERS[0]} +{moves.pop()}"
        else:
            words = style.say("wins", player=PLAYERS[branch.result == "loss"])
        return _label(branch.hands, words, self._spacing.hand, style)

    def _headings(self) -> None:
        at, style, shapes, head = self._at, self._style, self._shapes, self._spacing.head

        def heading(words: str, x: float, y: float) -> None:
            shapes.append(Text(x, y, words, SMALLEST, "hint"))

        def round_heading(number: int, x: float, width: float) -> None:
            heading(style.say("column.round", number=number), x + width / 2, 1.4)
            shapes.append(Line(((x, 4.3), (x, 3.3), (x + width, 3.3), (x + width, 4.3)), "hint", THIN))

        for depth in range(at.early_rounds):
            round_heading(depth + 1, at.left(depth), at.label + at.box)
            words, right = style.say("column.own_step"), at.left(depth + 1) - at.link
            heading(words, right - max(at.box, style.width(words, SMALLEST)) / 2, head - 2.6)
        last = at.left(at.early_rounds)
        round_heading(at.early_rounds + 1, last, len(HANDS) * at.box)
        for index, name in enumerate(HANDS):
            label = self._label(Branch("win", (name,), 0))
            shapes.append(Placed(label, last + (index + 0.5) * at.box - label.width / 2, 3.9))
        if at.times:
            heading(style.say("column.circles"), at.circles + at.box / 2 + 0.5, head - 2.6)
        words = style.say("column.games")
        heading(words, at.width - max(at.box, style.width(words, SMALLEST)) / 2, head - 2.6)
        shapes.append(rule(0, head - 0.4, at.width, head - 0.4, "hint", THIN))

    def _number(self, x: float, y: float, value: int, role: Role | None, ringed: bool = False) -> None:
        width, is_model = self._at.box, role == "given"
        self._shapes.append(Box(x, y - BOX / 2, width, BOX, "hint" if is_model else "blank", radius=1))
        if role:
            self._shapes.append(Text(x + width / 2, y, str(value), role=role))
        if role and ringed:
            self._shapes.append(Box(x + 0.3, y - 4, width - 0.6, 8, role, THICK, radius=3.9))

    def _fork(self, branches: tuple[Branch, ...], depth: int, first: int, start: tuple[float, float]) -> None:
        at, shapes = self._at, self._shapes
        if depth == at.early_rounds:
            return
        firsts = accumulate((each.rows for each in branches), initial=first)
        for branch, row in zip(branches, firsts, strict=False):
            x, y, label = at.left(depth), self._middle(row, branch.rows), self._label(branch)
            bend = start[0] + at.link * 0.4
            corners = ((bend, start[1]), (bend, y)) if at.link < _SLANTING_LINK else ()
            shapes.append(Line((start, *corners, (x - 0.3, y))))
            shapes.append(Placed(label, x + (at.label - label.width) / 2, y - label.height / 2))
            x += at.label
            if branch.step == self._given.steps:
                shapes.append(Text(x + at.box / 2, y, "★"))
            else:
                self._number(x, y, branch.step, self._role(row, branch.rows))
            self._fork(branch.onward, depth + 1, row, (x + at.box, y))

    def _ending(self, index: int, row: Row) -> None:
        at, style, shapes = self._at, self._style, self._shapes
        y, role, x = self._middle(index), self._role(index), at.left(len(row.path))
        if row.end:
            shapes.append(Text(x, y, style.say("end." + row.end), SMALLEST, "hint", "start"))
        elif row.path:
            shapes.append(rule(x - at.link, y, x, y))
        for place, step in enumerate(row.last_steps):
            self._number(x + place * at.box, y, step, role, step >= self._given.steps)
        # A game that is over has nothing to circle, so its count is printed.
        if row.end and at.times:
            shapes.append(Text(at.circles + at.box / 2, y, str(row.wins)))
        else:
            self._number(at.circles, y, row.wins, role)
        if at.times:
            shapes.append(Text(at.circles + at.box + at.times / 2, y, self._times(row), _SIGNS))
            self._number(at.width - at.box, y, row.games, role)

    def model_words(self) -> str:
        """How the worked branch was done."""
        if self._model is None:
            return ""
        row, style = self._rows[self._model], self._style
        words = style.say("model.reach", step=row.path[-1].step, count=row.wins)
        if row.times == 1:
            return style.say("model.plain", reach=words, count=row.wins)
        sign = f"\N{NO-BREAK SPACE}{style.sign('*')}\N{NO-BREAK SPACE}"
        product = f"{row.wins}{sign}{row.times}\N{NO-BREAK SPACE}=\N{NO-BREAK SPACE}{row.games}"
        key = "model.route" if row.path[1:] else "model.times"
        return style.say(
            key, reach=words, count=row.times, route=route_words(row.path, style), product=product
        )
