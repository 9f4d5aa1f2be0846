import ast
import operator
import re
from fractions import Fraction

import pytest

from tests.support import Pages, cli, config, drawn, problems, refused, solve, texts
from worksheets.drawing.figures import Circle, Line

OPERATORS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: operator.pow,
}


def worth(text, **letters):
    """By Python's own parser, which shares nothing with the topic's."""
    text = re.sub(r"(\w+/\w+)", r"(\1)", text)
    text = re.sub(r"(?<=\d)(?=[a-z(])", "*", text).replace("^", "**")

    def walk(node):
        if isinstance(node, ast.BinOp):
            return OPERATORS[type(node.op)](walk(node.left), walk(node.right))
        return Fraction(
            letters[node.id] if isinstance(node, ast.Name) else ast.get_source_segment(text, node)
        )

    return walk(ast.parse(text, mode="eval").body)


def holds(equation, value=0):
    left, right = (worth(side, _=value, x=value) for side in equation.split(" = "))
    return left == right


def printed(given, **top):
    """The pupil's text of a typed problem, from left to right."""
    [(_, sheet, _)] = drawn({"topic": "expression", "given": given}, **top)
    return texts(sheet)


@pytest.mark.parametrize(
    ("typed", "blank"),
    [
        ("(3 + 4) * 2 = _", 14),
        ("2^3 - 1 = _", 7),
        ("3 + 4 = _ + 2", 5),
        ("3 * x = 12", 4),
        ("8 - 3 + 2", 7),
        ("2 + 3 × 4 =", 14),
        ("２＋３×４＝□", 14),
        ("24 : 4 · 2 = ?", 12),
        ("3 x 4 + 1,250", 1262),
        ("2³/4", 2),
        ("2[3 + (4 − 1)]", 12),
        ("48/4/2/3", 2),
        ("1/2 ÷ 3/4", "2/3"),
        ("1½ + 0.25", "7/4"),
        ("0.1 + 0.2", "0.3"),
        ("10 / 3", "10/3"),
        ("-3^2 + (-3)^2 - 1", -1),
        ("_ = 3 + 4", 7),
        ("20 - _ = 2 * 7", 6),
        ("3 + 4 = 7 + 2", "false"),
        ("7 = 8 - 1", "true"),
        ("3x + 2 = 14", 4),
        ("5 = 40 / (y - 1)", 9),
        ("x/4 = 2.5", 10),
        ("-(x + 1) = 4", -5),
        ("x = -(3^2)", -9),
        ("3x + 2, x = 4", 14),
        ("b - a^2 when b = 1 1/2 and a = -1", "1/2"),
        ("expression=2 * a + b values=4,1", 9),
    ],
)
def test_typed(typed, blank):
    assert solve("expression", typed)["blanks"] == [blank]


@pytest.mark.parametrize(
    ("typed", "stored", "shown", "blank"),
    [
        ("8 = 5 + _", "8 = 5 + _", "8 = 5 +", 3),
        ("10 = 4 + _", "10 = 4 + _", "10 = 4 +", 6),
        ("12/4 + 1", "12/4 + 1 = _", "12 4 + 1 =", 4),
        ("7/3 + 2/3", "7/3 + 2/3 = _", "7 3 + 2 3 =", 3),
        ("6/8 + 2.50 * [1 + 1]", "6/8 + 2.50 * [1 + 1] = _", "6 8 + 2.50 × [ 1 + 1 ] =", "23/4"),
    ],
)
@pytest.mark.parametrize("grade", [1, 5])
def test_a_problem_is_printed_as_it_was_typed(typed, stored, shown, blank, grade):
    [problem] = problems({"topic": "expression", "given": typed}, grade=grade)
    assert (problem["typed"], problem["blanks"]) == (stored, [blank])
    assert " ".join(ink.shape.text for ink in printed(typed, grade=grade)) == shown


def test_fractions_are_stacked_and_powers_raised():
    above, below, plus, base, exponent, _ = printed("7/3 + 2^5")
    assert above.bottom < plus.top + 1 and plus.bottom - 1 < below.top and above.left == below.left
    assert exponent.bottom < base.bottom - 1.5 and exponent.left >= base.right


@pytest.mark.parametrize("numbers", ["whole", "decimals", "fractions", "mixed"])
@pytest.mark.parametrize("level", ["easy", "medium", "hard", "expert"])
def test_values_against_python(level, numbers):
    for each in problems(
        {"topic": "expression", "task": "evaluate", "level": level, "numbers": numbers, "count": 15}
    ):
        text = each["given"]["expression"]
        assert 0 < Fraction(each["blanks"][0]) == worth(text) <= 100
        assert ("." in text, bool(re.search(r"\d/\d", text))) == (
            numbers in ("decimals", "mixed"),
            numbers in ("fractions", "mixed"),
        )


@pytest.mark.parametrize(
    ("task", "level", "more"),
    [("balance", each, {}) for each in ("starter", "easy", "medium", "hard", "expert")]
    + [
        ("equation", each, {"times_sign": sign})
        for each in ("easy", "medium", "hard", "expert")
        for sign in (True, False)
    ],
)
def test_unknowns_against_trial(task, level, more):
    for each in problems({"topic": "expression", "task": task, "level": level, "count": 8, **more}):
        assert each["blanks"] == [n for n in range(1, 101) if holds(each["typed"], n)]


@pytest.mark.parametrize("level", ["starter", "easy", "medium", "hard", "expert"])
def test_half_the_claims_are_true(level):
    found = problems({"topic": "expression", "true_false": True, "level": level, "count": 20})
    assert [each["blanks"] for each in found] == [[str(holds(each["typed"])).lower()] for each in found]
    assert sum(each["blanks"] == ["true"] for each in found) == 10


@pytest.mark.parametrize("times_sign", [True, False])
@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_substitution_against_python(level, times_sign):
    section = {"topic": "expression", "task": "substitute", "level": level, "times_sign": times_sign}
    for each in problems(section | {"count": 25}):
        text = each["given"]["expression"]
        letters = dict(zip(sorted(set(re.findall("[a-z]", text))), each["given"]["values"], strict=True))
        assert each["blanks"] == [worth(text, **letters)]


@pytest.mark.parametrize(("country", "grade"), [("us", 5), ("japan", 4), ("england", 6), ("germany", 5)])
def test_a_usual_sheet_has_both_traps_and_only_taught_powers(country, grade):
    found = [
        each["typed"] for each in problems({"topic": "expression", "count": 30}, country=country, grade=grade)
    ]
    assert any(re.fullmatch(r"\d+ - \d+ \+ \d+ = _", each) for each in found)
    assert any(re.fullmatch(r"\d+ [-+] \d+ [*/] \d+ = _", each) for each in found)
    assert any("^" in each for each in found) == (country in ("england", "germany"))


def test_the_key_does_one_operation_a_line():
    [(_, _, key)] = drawn({"topic": "expression", "given": "20 - (1 + 2) * 2^2 + 5"})
    working = "".join(ink.shape.text for ink in texts(key) if ink.shape.role == "working")
    assert working.split("=")[1:] == ["20−3×22+5", "20−3×4+5", "20−12+5", "8+5"]


@pytest.mark.parametrize(("grade", "largest"), [("k", 10), (1, 20)])
def test_the_dots_agree_with_the_numbers(grade, largest):
    found = drawn({"topic": "expression"}, grade=grade, country="us")
    assert 6 <= len(found) <= 10
    for problem, sheet, _ in found:
        [equals] = [ink for ink in texts(sheet) if ink.shape.text == "="]
        assert any(isinstance(ink.shape, Line) and ink.shape.closed for ink in sheet)
        for side, is_left in zip(problem.given.equation.split(" = "), (True, False), strict=True):
            dots = [
                ink for ink in sheet if isinstance(ink.shape, Circle) and (ink.left < equals.left) == is_left
            ]
            assert sum(bool(ink.shape.fill) for ink in dots) == max(0, worth(side, _=0)) <= largest


def test_a_long_problem_wraps_on_small_paper():
    given = ["+".join(["123456"] * 6), "(1/2 + 2/3)^2 * (3/4 - 0.5) / 1 1/2 + 100", "999999 * 999999"]
    Pages(config({"topic": "expression", "given": given}, paper="a5", key="steps")).assert_well_made()


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("1 + (6 / (3 - 3))", "divides by zero"),
        ("x + (1/0) = 2", "divides by zero"),
        ("(3 + 4 * 2", "never closed"),
        ("3 + 4) * 2", "closes no bracket"),
        ("(3 + 4] * 2", "closes no bracket"),
        ("9^9^9", "too large"),
        ("9^999999", "from 0 to 30"),
        ("((9^9)^9)^9", "more than 12 digits"),
        ("(" * 5000 + "1" + ")" * 5000, "Shorten it"),
        ("(" * 900 + "1" + ")" * 900, "nested more than 5"),
        ("1+" * 900 + "1", "Shorten it"),
        ("-" * 50 + "1", "number is missing"),
        ("3 4", "sign is missing"),
        ("6 ÷ 2(1 + 2)", "two ways"),
        ("1,5 + 2", "Write 1.5"),
        ("3 % 2", "not a number"),
        ("0^0", "no agreed value"),
        ("1 = 1 = 1", "too many equals"),
        ("3 + _", "needs an equals sign"),
        ("3x + 2", "has no value"),
        ("a + b, a = 1", "each letter needs"),
        ("6 / x, x = 0", "divides by zero"),
        ("_ + _ = 4", "just one blank"),
        ("x^2 = 49", "raised to a power"),
        ("0 * _ = 0", "many numbers fit"),
        ("12 / x = 0", "no number fits"),
        ("0 / x = 5", "no number fits"),
        ("hello", "Type it like"),
    ],
    ids=lambda each: each[:20],
)
def test_refusals(typed, words):
    assert words in refused({"topic": "expression", "given": typed})


@pytest.mark.parametrize("typed", ["2 * (1 / 0)", "(1 + 2", "9^9^9", "(" * 5000], ids=lambda each: each[:9])
def test_solve_reports_a_mistake_with_its_remedy(typed):
    run = cli("solve", "expression", typed)
    assert run.status and len(run.err.splitlines()) >= 2


@pytest.mark.parametrize("options", [{}, {"operation": "multiply"}])
def test_a_split_product_keeps_one_factor_and_stays_in_its_table(options):
    found = problems({"puzzle": "expression", "task": "balance", "level": "expert", **options}, grade=3)
    assert len(found) >= 10
    for each in found:
        whole, split = sorted(each["typed"].replace("_", str(each["blanks"][0])).split(" = "), key=len)
        kept, times = whole.split(" * ")
        parts = re.fullmatch(rf"{kept} \* (\d+) ([+-]) {kept}(?: \* (\d))?", split)
        assert int(parts[1]) + int(parts[2] + (parts[3] or "1")) == int(times)
        assert int(parts[1]) <= 10
        assert parts[2] == "+" or not options
