"""What a figure needs to know of its sheet: the words, the notation, the widths of text and the room."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from worksheets.core.numbers import AsTyped, Number, Written
from worksheets.countries import Country
from worksheets.drawing.figures import (
    BOX,
    DIGITS,
    LABEL,
    LINE,
    POINT,
    Anchor,
    Figure,
    Role,
    Shape,
    Text,
    rule,
    stacked,
)
from worksheets.drawing.ruby import START, pieces, without_ruby
from worksheets.drawing.wrapping import wrap

LEADING = 1.45
_SMALLEST_READING = 7.0  # in points
FRACTION_BOX = 15.0  # the height of a box for a stacked fraction
_FRACTION_TERMS = 0.9  # their size beside whole numbers, which keeps them over 14 pt


@dataclass(frozen=True, eq=False)
class Style:
    """One Style serves all the pages of a document, so it can key a cache."""

    country: Country
    grade: int | None
    room: float  # the widest that a figure may be
    say: Callable[..., str]  # say(key, **values): a phrase of the family or a shared one
    measure: Callable[[str, bool], float]  # the width of text in ems, plain or bold
    groups_digits: bool = True
    has_boxes: bool = True  # false asks for bare room to write in, as tight as can be, for timed practice
    scale: float = 1  # the least by which the page enlarges figures
    say_with_readings: Callable[..., str] | None = None

    @cached_property
    def ungrouped(self) -> "Style":
        """For numbers in the cells of a grid, which like those in columns are bare digits."""
        return replace(self, groups_digits=False)

    def term(self, key: str, /, **values: object) -> str:
        """As `say`, but a lesson's own word keeps its kanji under a reading. Only `lines` can print that."""
        return (self.say_with_readings or self.say)(key, **values)

    def width(self, text: str, size: float = DIGITS, bold: bool = False) -> float:
        return self.measure(without_ruby(text), bold) * size * POINT

    def sign(self, operation: str) -> str:
        """The printed sign for one of `+ - * /`."""
        return self.country.notation.sign(operation)

    def written(self, value: Number) -> str:
        """A number in running text: `−3`, `1,250` or `1,5` by the country, `1 3/4`."""
        if type(value) is int or not isinstance(value, Written):
            return str(value) if 0 <= value < 1000 else self.decimal(str(value))
        if value.is_fraction:
            whole, above, below = _mixed(value)
            space = "\N{NO-BREAK SPACE}" if whole.strip("−") else ""
            return f"{whole}{space}{above}/{below}"
        return self.decimal(value.text)

    def decimal(self, text: str) -> str:
        """A number such as `-1250.5` in the country's notation."""
        notation = self.country.notation
        whole, point, places = text.removeprefix("-").partition(".")
        if self.groups_digits and len(whole) >= notation.grouped_from:
            whole = f"{int(whole):,}".replace(",", notation.thousands)
        return "−" * text.startswith("-") + whole + (point and notation.point) + places

    def operand(self, value: Number) -> str:
        """A number after a sign, where a negative one needs brackets."""
        return f"({self.written(value)})" if value < 0 else self.written(value)

    def number_width(self, value: Number) -> float:
        """The room for `number`, bold or not."""
        if isinstance(value, Written) and value.is_fraction:
            return sum(self._fraction_widths(value))
        return self.width(self.written(value), bold=True)

    def number(self, value: Number, x: float, y: float, role: Role = "given") -> list[Shape]:
        """A number centred on (x, y). A fraction is stacked, and mixed if it is over one."""
        if not (isinstance(value, Written) and value.is_fraction):
            return [Text(x, y, self.written(value), DIGITS, role)]
        whole, above, below = _mixed(value)
        before, bar = self._fraction_widths(value)
        left, small = x - (before + bar) / 2, DIGITS * _FRACTION_TERMS
        middle, rise = left + before + bar / 2, small * POINT * 0.58
        shapes: list[Shape] = [
            Text(middle, y - rise, above, small, role, underline=False),
            rule(left + before, y, left + before + bar, y, role, LINE),
            Text(middle, y + rise, below, small, role, underline=False),
        ]
        if whole:
            shapes.insert(0, Text(left, y, whole, DIGITS, role, "start", underline=False))
        if role == "answer":
            foot = y + rise + small * POINT * 0.52
            shapes.append(rule(left, foot, left + before + bar, foot, role, LINE * 0.7))
        return shapes

    def _fraction_widths(self, value: Written) -> tuple[float, float]:
        whole, above, below = _mixed(value)
        terms = max(self.width(term, DIGITS * _FRACTION_TERMS, bold=True) for term in (above, below))
        space = DIGITS * POINT * 0.1
        return (self.width(whole, bold=True) + space if whole else 0), terms + 2 * space

    def box_width(self, widest: Iterable[Number]) -> float:
        """The width of a box in which a child can write any of these."""
        return max(BOX + 2, max(map(self.number_width, widest)) + 5)

    def wrap(self, text: str, width: float, size: float = LABEL, bold: bool = False) -> list[str]:
        return wrap(text, width, lambda line: self.width(line, size, bold))

    def lines(
        self,
        lines: Sequence[str],
        size: float = LABEL,
        role: Role = "hint",
        bold: bool = False,
        anchor: Anchor = "start",
    ) -> Figure:
        """Lines of text as a figure that is as wide as the longest."""
        pitch = size * POINT * LEADING
        width = max((self.width(line, size, bold or role == "answer") for line in lines), default=0)
        if any(START in line for line in lines):
            return stacked((self._with_readings(line, size, role, bold) for line in lines), 0, anchor)
        x = {"start": 0, "middle": width / 2, "end": width}[anchor]
        shapes = (Text(x, pitch * (n + 0.5), line, size, role, anchor, bold) for n, line in enumerate(lines))
        return Figure(width, pitch * len(lines), tuple(shape for shape in shapes if shape.text))

    def _with_readings(self, line: str, size: float, role: Role, bold: bool) -> Figure:
        """A reading that overhangs an end of the line moves inwards, and may widen a short line."""
        small, pitch = max(_SMALLEST_READING / min(1, self.scale), size * 0.45), size * POINT * LEADING
        above = small * POINT * 0.85 * (START in line)
        words = [(word, self.width(word, size, bold), reading) for word, reading in pieces(line)]
        length = sum(width for _, width, _ in words)
        whole = max([length, *(self.width(reading, small) for *_, reading in words)])
        shapes: list[Shape] = []
        x, y = (whole - length) / 2, above + pitch / 2
        for word, width, reading in words:
            shapes.append(Text(x, y, word, size, role, "start", bold))
            if reading:
                half = self.width(reading, small) / 2
                middle = min(max(x + width / 2, half), whole - half)
                shapes.append(Text(middle, y - (size + small) * POINT * 0.53, reading, small, role))
            x += width
        return Figure(whole, above + pitch, tuple(shapes))

    def paragraph(
        self, text: str, width: float, size: float = LABEL, role: Role = "hint", bold: bool = False
    ) -> Figure:
        return self.lines(self.wrap(text, width, size, bold or role == "answer"), size, role, bold)


def _mixed(value: Written) -> tuple[str, str, str]:
    """The sign with any whole part, the numerator and the denominator."""
    above, below = value.terms
    if isinstance(value, AsTyped):
        return "−" * (above < 0), str(abs(above)), str(below)
    whole, rest = divmod(abs(above), below)
    return ("−" if above < 0 else "") + (str(whole) if whole else ""), str(rest), str(below)
