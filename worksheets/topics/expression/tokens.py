"""Typed text as a short list of numbers, letters and signs, with brackets that match."""

import re
from fractions import Fraction

from worksheets.core.errors import refusal
from worksheets.core.numbers import read_number
from worksheets.families.blanks import TYPED_BLANK
from worksheets.topics.expression.tree import BLANK, MOST_DIGITS, OVER, Node, Numeral, Operation, Unknown

MOST_DEPTH = 5
MOST_TOKENS = 60
CLOSING = {"(": ")", "[": "]", "{": "}"}

Token = Node | str

_SPELLINGS = (
    (rf"{TYPED_BLANK}|\( ?\)", BLANK),
    (r" ?(?:\*\*|\^) ?", "^"),
    (r"[×✕·・∙⋅]", "*"),
    (r" ?[÷:] ?", " / "),
    (r"(?<=[\w)\]}]) [xX] (?=[\w.(\[{])", " * "),
)
_X_AS_TIMES = re.compile(r"(?<=[\d_)\]}]) ?[xX] ?(?=[\d_.(\[{])")
# A slash with no spaces makes a fraction, unless it is in a run of slashes or beside a power.
_TOKEN = re.compile(
    r"(?<![\w.^/])(?:(?P<whole>\d+) (?=\d+/\d))?(?P<above>\d+|[A-Za-z_])/(?P<below>\d+|[A-Za-z_])(?![\d.,^/])"
    r"|(?P<number>[\d.](?:[\d.]|,(?=\d))*)|(?P<unknown>[A-Za-z_])|(?P<sign>[-+*/^=()\[\]{}])|(?P<odd>\S)",
    re.ASCII,
)


def tokens_of(text: str) -> list[Token]:
    for pattern, meaning in _SPELLINGS:
        text = re.sub(pattern, meaning, text)
    if "x" not in (as_times := _X_AS_TIMES.sub("*", text)).lower():
        text = as_times
    _check_brackets(text)
    found = list(_TOKEN.finditer(text))
    if len(found) > MOST_TOKENS:
        raise refusal("expression.too_long", limit=MOST_TOKENS)
    return list(map(_token, found))


def _check_brackets(text: str) -> None:
    opened: list[str] = []
    for each in re.findall(r"[()\[\]{}=]", text):
        if each in CLOSING:
            opened.append(each)
            if len(opened) > MOST_DEPTH:
                raise refusal("expression.too_deep", limit=MOST_DEPTH)
        elif each == "=":
            if opened:
                break
        elif not opened or CLOSING[opened.pop()] != each:
            raise refusal("expression.unopened", bracket=each)
    if opened:
        raise refusal("expression.unclosed", bracket=opened[-1], closing=CLOSING[opened[-1]])


def _token(found: re.Match[str]) -> Token:
    if found["odd"]:
        raise refusal("expression.odd_character", value=found["odd"])
    if not found["above"]:
        return found["sign"] or _term(found[0])
    above, below = _term(found["above"]), _term(found["below"])
    if isinstance(below, Numeral) and not below.value:
        raise refusal("expression.divides_by_zero", value=found[0])
    if isinstance(above, Numeral) and isinstance(below, Numeral):
        whole = _numeral(found["whole"] or "0")
        text = f"{whole.text} " * bool(found["whole"]) + f"{above.text}/{below.text}"
        return Numeral(text, whole.value + Fraction(above.value, below.value))
    return Operation(above, OVER, below)


def _term(text: str) -> Numeral | Unknown:
    return Unknown(text) if text.isalpha() or text == BLANK else _numeral(text)


def _numeral(text: str) -> Numeral:
    if sum(map(str.isdigit, text)) > MOST_DIGITS:
        raise refusal("expression.too_large", value=text, limit=MOST_DIGITS)
    if text.isdigit():
        return Numeral(str(int(text)), int(text))
    if not re.fullmatch(r"[\d,.]*\d", text) or text.count(".") > 1:
        raise refusal("expression.odd_character", value=text)
    value = read_number(text)
    whole, point, places = text.replace(",", "").partition(".")
    return Numeral(f"{int(whole or 0)}{point}{places}", value if isinstance(value, int) else Fraction(value))
