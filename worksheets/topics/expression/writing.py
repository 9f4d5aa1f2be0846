"""The places where a child writes, and what a key writes there."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from worksheets.core.numbers import Written, as_fraction
from worksheets.core.problems import Value
from worksheets.drawing.figures import BOX, LABEL, Figure, beside, scaled, stacked
from worksheets.drawing.parts import box, printed
from worksheets.drawing.ruled import PITCH, ruled
from worksheets.drawing.style import FRACTION_BOX, Style
from worksheets.topics.expression.options import MOST_LINES, Options
from worksheets.topics.expression.steps import Step
from worksheets.topics.expression.tree import Node, Numeral, has_decimals, has_fractions, numerals, signs
from worksheets.topics.expression.typeset import LINE_HEIGHT, Typesetter

KEY_SCALE = 0.8  # of the working on a key
TWO_COLUMNS = 75.0  # the widest figure that allows them
_WIDTH = 64.0  # for two columns on B5 too
_FRACTIONS_WIDTH = 27.0  # it holds 7/4 = 1 3/4
_MOST_BOX_DIGITS = 9


def answer_box(value: Value | None, givens: Sequence[Node], options: Options, style: Style) -> Figure:
    """Its size goes by the options, or for a teacher's problem by the lengths of its numbers."""
    width = style.box_width([10 ** _digits(givens, options) - 1])
    is_tall = has_fractions(*givens) or options.numbers in ("fractions", "mixed")
    width, height = (max(width, _FRACTIONS_WIDTH), FRACTION_BOX) if is_tall else (width, BOX)
    if not (isinstance(value, Written) and value.is_fraction):
        return box(value, width, style, height)
    # A teacher accepts it improper or mixed, and over the denominator that it was worked in.
    text = printed(value, style, "answer")
    first = value if options.has_met("reducing") and not options.is_own else _unreduced(value, givens)
    if first.text != value.text or abs(value) > 1:
        both = Typesetter(style, "answer").line(Numeral(first.text, first), "=", text, room=2 * width)
        text = both if both.width * KEY_SCALE < width else text
    return box(text, width, style, height)


def _digits(givens: Sequence[Node], options: Options) -> int:
    if not options.is_own:
        return len(str(options.largest - options.is_beginner)) + 2 * (options.numbers == "decimals")
    lengths, used = [len(each.text) for each in numerals(*givens)] or [1], set(signs(*givens))
    if used <= {"+", "-"} and not has_decimals(*givens):
        return max(lengths) + 1
    return min(_MOST_BOX_DIGITS, sum(lengths) + 4 * ("^" in used) + ("/" in used))


def _unreduced(value: Written, givens: Sequence[Node]) -> Written:
    below = {int(each.text.partition("/")[2]) for each in numerals(*givens) if "/" in each.text}
    if len(below) != 1 or not set(signs(*givens)) <= {"+", "-"} or has_decimals(*givens):
        return value
    return Written(str(as_fraction(Fraction(value), min(below))))


def line_count(needed: int, options: Options) -> int:
    """Generated problems all get two lines at least, so that their boxes line up."""
    if options.working is not None:
        return options.working
    return min(MOST_LINES, max(needed, 0 if options.is_own else 2))


def working_lines(
    count: int, working: Iterable[Figure], is_tall: bool, least_width: float, style: Style
) -> Figure:
    width = max(least_width, min(_WIDTH, style.room))
    return ruled(count, [scaled(each, KEY_SCALE) for each in working], width, 13.0 if is_tall else PITCH)


def told(reason: str, parts: Sequence[Node | str], style: Style) -> Figure:
    return explained(style.say("why." + reason), parts, style)


def explained(reason: str, parts: Sequence[Node | str], style: Style) -> Figure:
    """A line of an explanation: why, and then what."""
    width = min(_WIDTH, style.room)
    words = style.paragraph(reason, width, LABEL - 1, "working")
    work = scaled(Typesetter(style, "working").line(*parts, room=style.room / KEY_SCALE), KEY_SCALE)
    fits = words.width + 2 + work.width <= width
    line = beside([words, work], 2, "middle") if fits else stacked([words, work], 0)
    return Figure(line.width, line.height + (work.height > LINE_HEIGHT), line.shapes)


def told_steps(steps: Iterable[Step], style: Style) -> list[Figure]:
    return [told(each.reason, [each.work, "=", each.result], style) for each in steps]
