"""Expressions as figures, with stacked fractions and raised powers."""

from collections.abc import Iterator

from worksheets.drawing.figures import BOX, DIGITS, POINT, Figure, Placed, Role, Text, beside, stacked
from worksheets.drawing.parts import fraction
from worksheets.drawing.style import Style
from worksheets.topics.expression.letters import ITALICS, italic
from worksheets.topics.expression.tree import (
    BLANK,
    IMPLIED,
    OVER,
    Group,
    Negated,
    Node,
    Numeral,
    Unknown,
    text_of,
)

LINE_HEIGHT = 7.0
_GAP = 1.5  # on either side of a sign
_EXPONENT, _RISE = 12.0, 2.3
_FRACTION_TERM = 14.5
_TALL_BRACKET = 1.7

Piece = Figure | None  # None is a space, at which a line may break


class Typesetter:
    def __init__(self, style: Style, role: Role = "given", blank: Figure | None = None) -> None:
        """`blank` is the box that stands for `_`."""
        self._style, self._role, self._blank = style, role, blank

    def line(self, *parts: Node | Figure | str, room: float | None = None) -> Figure:
        """Expressions with signs between them. What is wider than `room` goes on in another row."""
        words: list[list[Figure]] = []
        for part in parts:
            words.append([])
            pieces = [self._text(part)] if isinstance(part, str) else self._pieces(part)
            for piece in pieces:
                if piece is None:
                    words.append([])
                else:
                    words[-1].append(piece)
        rows: list[list[Figure]] = [[]]
        used = 0.0
        for word in map(_together, words):
            if rows[-1] and used + word.width > (room or self._style.room):
                rows.append([])
                used = 0
            rows[-1].append(word)
            used += word.width + _GAP
        lines = [_together(each, _GAP) for each in rows]
        return stacked(lines, 1) if lines[1:] else lines[0]

    def _pieces(self, tree: Node | Figure) -> Iterator[Piece]:
        if isinstance(tree, Figure):
            yield tree
        elif isinstance(tree, Numeral):
            yield self._numeral(tree.text)
        elif isinstance(tree, Unknown):
            yield (self._blank or self._text("□")) if tree.name == BLANK else self._letter(tree.name)
        elif isinstance(tree, Negated):
            yield self._text("−")
            yield from self._pieces(tree.inner)
        elif isinstance(tree, Group):
            inner = list(self._pieces(tree.inner))
            is_tall = any(each and each.height > BOX for each in inner)
            opening, closing = (self._bracket(each, is_tall) for each in tree.brackets)
            yield from (opening, *inner, closing)
        elif tree.sign == OVER:
            yield fraction(self.line(tree.left), self.line(tree.right), self._style, self._role)
        elif isinstance(tree.right, Numeral) and tree.sign == "^":
            base = list(self._pieces(tree.left))
            yield from (*base, self._exponent(tree.right.text, base[-1]))
        else:
            yield from self._pieces(tree.left)
            if tree.sign != IMPLIED:
                yield from (None, self._text(self._style.sign(tree.sign)), None)
            yield from self._pieces(tree.right)

    def _letter(self, name: str) -> Figure:
        return italic(name, self._role, LINE_HEIGHT) if name in ITALICS else self._text(name)

    def _text(self, text: str, size: float = DIGITS, height: float = LINE_HEIGHT) -> Figure:
        width = self._style.width(text, size, self._role == "answer")
        shape = Text(width / 2, height / 2, text, size, self._role, underline=False)
        return Figure(width, height, (shape,))

    def _bracket(self, text: str, is_tall: bool) -> Figure:
        size = DIGITS * (_TALL_BRACKET if is_tall else 1)
        return self._text(text, size, max(LINE_HEIGHT, size * POINT * 1.3 if is_tall else 0))

    def _exponent(self, text: str, base: Piece) -> Figure:
        digits = self._text(text, _EXPONENT, _EXPONENT * POINT * 0.8)
        rise = max(_RISE - digits.height / 4, base.height / 2 - digits.height / 2 if base else 0)
        return Figure(digits.width + 0.4, digits.height + 2 * rise, (Placed(digits, 0.3, 0),))

    def _numeral(self, text: str) -> Figure:
        if "/" not in text:
            return self._text(self._style.decimal(text))
        whole, _, rest = text.removeprefix("-").rpartition(" ")
        above, below = (self._text(self._style.decimal(each), _FRACTION_TERM, 5) for each in rest.split("/"))
        before = "−" * text.startswith("-") + (whole and self._style.decimal(whole))
        parts = [self._text(before)] if before else []
        return beside([*parts, fraction(above, below, self._style, self._role)], 0.4, "middle")


def inline_text(tree: Node, style: Style) -> str:
    """As running text, with the country's signs."""
    text = text_of(tree).replace("-", style.sign("-"))
    return text.replace(" * ", f" {style.sign('*')} ").replace(" / ", f" {style.sign('/')} ")


def _together(figures: list[Figure], gap: float = 0) -> Figure:
    return beside(figures, gap, "middle") if figures[1:] else figures[0]
