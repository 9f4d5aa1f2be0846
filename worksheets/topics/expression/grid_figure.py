"""Partial products in an area model, a grid or a Malkreuz."""

from collections.abc import Sequence
from itertools import accumulate

from worksheets.drawing.figures import BOX, LABEL, THICK, Box, Figure, Placed, Role, Shape, Text, rule
from worksheets.drawing.parts import framed, printed
from worksheets.drawing.style import Style

_APART = 1.5  # between an area model and the lengths of its sides
_DIGIT, _MARGIN = 3.0, 5.0  # of a cell's width
_LENGTH_INSET = 2.0
_SUM_GAP = 5.0


def product_grid(
    across: Sequence[int], down: Sequence[int], has_parts: bool, is_key: bool, style: Style
) -> Figure:
    """With several rows, each has a place for its sum."""
    form, side_digits = style.country.methods.partial_products, len(str(down[0]))
    apart, inset = (_APART, _LENGTH_INSET) if form == "area" else (0, 0)
    side = _width(side_digits)
    widths = [_width(len(str(each)) + side_digits) + 2 * (len(across) < 4) for each in across]
    xs = list(accumulate(widths, initial=side + apart))
    ys = [BOX + apart + n * BOX for n in range(len(down) + 1)]

    def cell(
        value: int, x: float, y: float, width: float, is_part: bool = False, radius: float = 0
    ) -> Placed:
        is_given = is_part and has_parts
        role: Role = "given" if is_given else "blank"
        outline = () if is_given and apart else (Box(0, 0, width, BOX, role, radius=radius),)
        frame = Figure(width, BOX, outline)
        number = printed(value, style, "given" if is_given else "working")
        return Placed(framed(frame, number) if is_given or is_key else frame, x, y)

    shapes: list[Shape] = []
    for each, x, width in zip(across, xs, widths, strict=False):
        shapes.append(cell(each, x + inset, 0, width - 2 * inset, True, bool(apart)))
        shapes += [cell(each * part, x, y, width) for part, y in zip(down, ys, strict=False)]
    shapes += [cell(part, 0, y, side, True, bool(apart)) for part, y in zip(down, ys, strict=False)]
    if form == "area":
        shapes.append(Box(xs[0], ys[0], xs[-1] - xs[0], ys[-1] - ys[0], weight=THICK))
        shapes += [Text(x, BOX / 2, "+", LABEL) for x in xs[1:-1]]
    else:
        shapes += [Box(0, 0, side, BOX)] * (form == "grid")
        shapes.append(Text(side / 2, BOX / 2, style.sign("*"), bold=True))
        shapes += [
            rule(0, BOX, xs[-1], BOX, weight=1.5 * THICK),
            rule(side, 0, side, ys[-1], weight=1.5 * THICK),
        ]
    if len(down) == 1:
        return Figure(xs[-1], ys[-1], tuple(shapes))
    for part, y in zip(down, ys, strict=False):
        shapes.append(Text(xs[-1] + _SUM_GAP / 2, y + BOX / 2, "→", LABEL, "hint"))
        shapes.append(cell(part * sum(across), xs[-1] + _SUM_GAP, y, widths[0] - 2, radius=1))
    return Figure(xs[-1] + _SUM_GAP + widths[0] - 2, ys[-1], tuple(shapes))


def _width(digits: int) -> float:
    return max(BOX + 1, _MARGIN + _DIGIT * digits)
