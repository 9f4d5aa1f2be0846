"""Divisions as fractions, ratios in pictures, grids, and expressions to choose or simplify."""

import re
from collections import Counter
from fractions import Fraction
from math import gcd
from string import ascii_lowercase

import pytest

from tests.support import Pages, config, drawn, problems, refused, solve, texts
from worksheets.drawing.figures import Box, Icon, Line
from worksheets.drawing.pictures import PICTURES
from worksheets.topics.expression.letters import italic
from worksheets.topics.expression.typeset import LINE_HEIGHT
from worksheets.topics.expression.wordings import PATTERNS, term_count
from worksheets.words import Words


def section(topic, task, **settings):
    return {"topic": topic, "task": task, **settings}


def evaluated(text, **letters):
    """By Python, once the times signs are written in."""
    code = re.sub(r"(?<=\d)(?=[a-z(])", "*", text)
    return eval(code, {name: Fraction(value) for name, value in letters.items()})


@pytest.mark.parametrize(
    ("topic", "typed", "blanks", "level"),
    [
        ("fraction", "3 ÷ 4 = _", ["3/4"], "easy"),
        ("fraction", "１４÷４＝□", ["14/4"], "easy"),
        ("fraction", "2 : 3 with bars", ["2/3"], "starter"),
        ("fraction", "3/4 = _ ÷ 4", [3], "medium"),
        ("fraction", "3/4 = 3 ÷ _", [4], "medium"),
        ("fraction", "dividend=5 divisor=3 story=ribbon", ["5/3"], "hard"),
        ("ratio", "things=apple,pear counts=4,6 compare=pear,apple", [6, 4], "easy"),
        ("ratio", "things=apple,car counts=4,6 compare=all,apple", [10, 4], "medium"),
        ("expression", "grid 23 * 4 with parts", [92], "starter"),
        ("expression", "grid 4 × 1,305", [5220], "medium"),
        ("expression", "grid 23 x 45 = _", [1035], "hard"),
        ("expression", "wording=less terms=5,n choices=5 - n,n - 5", ["b"], "medium"),
        ("expression", "wording=beads terms=8,x,3 choices=8 + 3x,8x + 3,24 + 3x", ["c"], "hard"),
        ("expression", "simplify y + y + y", [3], "easy"),
        ("expression", "simplify 9x - 2(x - 3)", [7, 6], "expert"),
        ("expression", "factor 6 from 24x + 18y", [4, 3], "hard"),
    ],
)
def test_typed_problems(topic, typed, blanks, level):
    found = solve(topic, typed)
    assert (found["blanks"], found["level"]) == (blanks, level)
    Pages(config({"topic": topic, "given": typed}, key="steps")).assert_well_made()


@pytest.mark.parametrize(
    ("topic", "task", "typed", "cause"),
    [
        ("fraction", "quotient", "3/4 = _ ÷ 5", "one number of the fraction"),
        ("fraction", "quotient", "9 ÷ 4 with bars", "up to 4 wholes"),
        ("fraction", "quotient", "dividend=1 divisor=2 picture=bar story=rice", "only one of"),
        ("ratio", "write", "things=apple,apple counts=1,2 compare=apple,all", "different things"),
        ("ratio", "write", "things=apple,pear counts=1,2 compare=car,all", "`compare` must name"),
        ("expression", "grid", "123 * 456", "3 digits times 2"),
        ("expression", "grid", "30 * 4", "neither factor"),
        ("expression", "words", "wording=book terms=5,x", "needs 3 terms"),
        ("expression", "words", "wording=book terms=5,4,3", "below 0"),
        ("expression", "words", "wording=more terms=5,x choices=x + 5,5 + x", "exactly one choice"),
        ("expression", "words", "wording=more terms=5,x choices=x + 5,y", "no letter but"),
        ("expression", "simplify", "x(x + 1)", "not a sum of whole"),
        ("expression", "simplify", "2x - 2x", "must begin with"),
        ("expression", "simplify", "2x + 1", "nothing to collect"),
        ("expression", "simplify", "factor 4 from 6x + 8", "not a factor"),
    ],
)
def test_mistakes_in_typing_are_explained(topic, task, typed, cause):
    assert cause in refused(section(topic, task, given=typed))


def test_the_shaded_share_is_the_quotient():
    for problem, sheet, _ in drawn(section("fraction", "quotient", level="starter", count=12)):
        outlines = [ink.shape for ink in sheet if isinstance(ink.shape, Line) and ink.shape.closed]
        shaded = sum(bool(each.fill) for each in outlines)
        parts_in_a_whole = Fraction(len(outlines) - shaded, problem.given.dividend)
        assert (shaded / parts_in_a_whole,) == problem.answer.values


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_a_ratio_is_that_of_the_things_drawn(level):
    say = Words("en", family="ratio").say
    for problem, sheet, key in drawn(section("ratio", "write", level=level, count=10)):
        icons = Counter(ink.shape.character for ink in sheet if isinstance(ink.shape, Icon))
        counts = {say(f"things.{name}"): icons[PICTURES[name]] for name in problem.given.things}
        asked = " ".join(ink.shape.text for ink in texts(sheet) if ink.shape.text != ":").split(" to ")
        found = tuple(icons.total() if each.startswith("all ") else counts[each] for each in asked)
        assert found == problem.answer.values
        assert any(ink.shape.role == "working" for ink in key) == (gcd(*found) > 1)


@pytest.mark.parametrize("country", ["us", "england", "germany"])
@pytest.mark.parametrize("level", ["easy", "medium", "hard", "expert"])
def test_each_cell_of_a_grid_is_its_row_times_its_column(level, country):
    for problem, _, key in drawn(section("expression", "grid", level=level, count=3), country=country):
        rows = {}
        for ink in sorted(texts(key), key=lambda ink: ink.left):
            digits = re.sub("[,\N{NO-BREAK SPACE}]", "", ink.shape.text)
            if ink.shape.role == "working" and digits.isdigit():
                rows.setdefault(round((ink.top + ink.bottom) / 2), []).append(int(digits))
        across, *others = (rows[each] for each in sorted(rows))
        for side, *cells in others:
            assert cells == [side * each for each in across] + [side * sum(across)] * (len(others) > 1)
        assert (sum(across), sum(each[0] for each in others)) == (problem.given.left, problem.given.right)
        assert problem.answer.values == (problem.given.left * problem.given.right,)


def test_a_grid_keeps_to_the_grade_and_to_max():
    medium = section("expression", "grid", level="medium", count=12)
    assert max(each["blanks"][0] for each in problems(medium, country="germany", grade=3)) <= 1000
    assert max(each["blanks"][0] for each in problems(medium | {"max": 500})) <= 500


# What each wording comes to with the terms 24, 6 and 2.
VALUES = {
    30: "more bus",
    18: "taken-from eggs",
    -18: "less string",
    144: "product boxes",
    0.25: "quotient juice",
    4: "divided-by rope",
    60: "sum-times beads",
    36: "difference-times plus-product stickers",
    12: "minus-product ribbon",
    15: "sum-divided cards",
    9: "difference-divided plums",
    146: "product-plus marbles",
    142: "product-minus chairs",
    192: "times-sum tulips",
    16: "minus-sum book",
    20: "train",
}


@pytest.mark.parametrize("language", ["en", "ja", "de"])
def test_every_wording_has_its_expression_and_its_steps(language):
    values = {wording: value for value, names in VALUES.items() for wording in names.split()}
    given = [f"wording={each} terms=24,x" + ",2" * (term_count(each) == 3) for each in PATTERNS]
    typed = section("expression", "words", given=given)
    Pages(config(typed, language=language, grade=6, key="steps")).assert_well_made()
    for problem in problems(typed, language=language):
        chosen = problem["given"]["choices"]["abcd".index(problem["blanks"][0])]
        assert evaluated(chosen, x=6) == values[problem["given"]["wording"]]


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_choices_differ_and_the_right_one_is_anywhere(level):
    found = problems(section("expression", "words", level=level, count=40, times_sign=False))
    # With numbers alone, two wrong choices may happen to have one value.
    for problem in found:
        assert len({evaluated(each, x=97, y=97) for each in problem["given"]["choices"]}) >= 4 - (
            level == "easy"
        )
    assert {each["blanks"][0] for each in found} == set("abcd")


def spelt(inks):
    """An italic letter is known by its first stroke."""
    letters = {italic(each, "given", LINE_HEIGHT).shapes[0]: each for each in "xyabnp"}
    return "".join(getattr(ink.shape, "text", letters.get(ink.shape, "")) for ink in inks)


@pytest.mark.parametrize("level", ["easy", "medium", "hard", "expert"])
def test_the_simplified_expression_is_equivalent(level):
    letters = dict(zip("xyabnp", (101, 10_007) * 3, strict=True))
    for problem, sheet, key in drawn(section("expression", "simplify", level=level, count=12)):
        top = min(ink.top for ink in sheet if isinstance(ink.shape, Box))
        last_line = [ink for ink in key if ink.top > top and not isinstance(ink.shape, Box)]
        answer = spelt(sorted(last_line, key=lambda ink: ink.left)).replace("−", "-").removeprefix("=")
        assert evaluated(answer, **letters) == evaluated(problem.given.simplify, **letters)


def test_every_small_letter_is_italic():
    given = [f"3{each} + 4{each}" for each in ascii_lowercase]
    for _, sheet, _ in drawn(section("expression", "simplify", given=given)):
        assert not any(ink.shape.text.isalpha() for ink in texts(sheet))
    assert len({italic(each, "given", LINE_HEIGHT) for each in ascii_lowercase}) == 26


def test_a_sentence_has_the_letter_of_its_choices_and_keeps_its_article():
    [(_, sheet, _)] = drawn(section("expression", "words", given="wording=bus terms=6,a"))
    strokes = [ink for ink in sheet if isinstance(ink.shape, Line)]
    assert spelt(strokes) == "a" * 5
    assert re.search(r"\b[Aa] bus", spelt(texts(sheet)))


def test_a_grid_groups_digits_as_the_sum_under_it_does():
    [(_, _, key)] = drawn(section("expression", "grid", given="929 * 24"), country="germany")
    assert spelt(key).count("18\N{NO-BREAK SPACE}580") == 2


@pytest.mark.parametrize("blank", ["_", "___", "□", "☐", "?", "[ ]"])
@pytest.mark.parametrize(
    ("topic", "text", "answer"),
    [
        ("clock", "9:40 + 35 min = {}", "10:15"),
        ("compare", "3 {} 4", "<"),
        ("expression", "grid 23 * 4 = {}", 92),
        ("factors", "gcd 12 18 = {}", 6),
        ("fraction", "1/2 = {}/4", 2),
        ("measure", "2 m = {} cm", 200),
        ("percent", "25% of 80 = {}", 20),
        ("place", "35 * {} = 3500", 100),
        ("ratio", "3:4 = {}:12", 9),
        ("round", "4350 to 100 = {}", 4400),
    ],
)
def test_topics_take_the_same_blanks(topic, text, answer, blank):
    [problem] = problems({"topic": topic, "given": text.format(blank)})
    assert problem["blanks"] == [answer]
