"""Drills that a teacher types."""

import json
import re
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import worksheets
from tests.support import ROOT, Pages, cli, config, problems, refused, solve
from worksheets.puzzles.drill.data import Given
from worksheets.puzzles.drill.options import Options
from worksheets.puzzles.drill.solve import solve_any, solve_forwards


@pytest.mark.parametrize(
    ("text", "operands", "result", "remainder", "level"),
    [
        ("7 + _ = 12", [7, 5], 12, 0, "expert"),
        ("12 = □ + 5", [7, 5], 12, 0, "expert"),
        ("７＋８＝", [7, 8], 15, 0, "easy"),
        ("45+55", [45, 55], 100, 0, "hard"),
        ("58 + 67 = ?", [58, 67], 125, 0, "medium"),
        ("302-7=_", [302, 7], 295, 0, "hard"),
        ("6 x 7", [6, 7], 42, 0, "easy"),
        ("12/3=_", [12, 3], 4, 0, "easy"),
        ("17 : 5", [17, 5], 3, 2, "medium"),
        ("17 ÷ 5 = _ あまり _", [17, 5], 3, 2, "medium"),
        ("17 / 5 = 3 R _", [17, 5], 3, 2, "medium"),
        ("_ / 5 = 3 Rest 2", [17, 5], 3, 2, "expert"),
        ("17 / _ = 3 r 2", [17, 5], 3, 2, "expert"),
        ("9 - _ + 2 = 7", [9, 4, 2], 7, 0, "expert"),
        ("1/2 + 1/3 = _", ["1/2", "1/3"], "5/6", 0, "easy"),
        ("2/8 + 2/8", ["2/8", "2/8"], "1/2", 0, "easy"),
        ("1 1/2 / 3/4 = _", ["3/2", "3/4"], 2, 0, "hard"),
        ("-3 - (-5) = _", [-3, -5], 2, 0, "starter"),
        ("0.3 * 4", ["0.3", 4], "1.2", 0, "easy"),
    ],
)
def test_one_answer(text, operands, result, remainder, level):
    solved = solve("drill", text)
    assert (solved["verdict"], solved["level"]) == ("unique", level)
    assert solved["solutions"] == [{"operands": operands, "result": result, "remainder": remainder}]


@pytest.mark.parametrize(
    "text",
    [
        "_ * 2 = 13",
        "13 / 2 = _",
        "3 - 5 = _",
        "3 - 5 + 4",
        "5 / 0",
        "0 * _ = 4",
        "_ / 5 = 3 R 5",
        "7 + 8 = 16",
    ],
)
def test_no_answer_has_a_reason(text):
    solved = solve("drill", text)
    assert (solved["verdict"], solved["solutions"]) == ("none", [])
    assert solved["reason"] in refused({"puzzle": "drill", "given": text})


@pytest.mark.parametrize(
    ("text", "count", "complete"),
    [
        ("0 * _ = 0", 2, False),
        ("0 / _ = 0", 2, False),
        ("3 / _ = 0 R 3", 2, False),
        ("_ - _ = 4", 2, False),
        ("_ + _ = 10", 11, True),
        ("_ * _ = 12", 6, True),
        ("_ / 5 = 3 R _", 5, True),
    ],
)
def test_several_answers(text, count, complete):
    solved = solve("drill", text)
    assert (solved["verdict"], len(solved["solutions"]), solved["complete"]) == ("several", count, complete)


def test_flags_widen_the_kind_of_number():
    assert solve("drill", "13 / 2 = _", "--decimals", 1)["solutions"][0]["result"] == "6.5"
    assert solve("drill", "13 / 2 = _", "--fractions", "like")["solutions"][0]["result"] == "13/2"
    assert solve("drill", "13 / 2 = _", "--remainder", "some")["solutions"][0]["remainder"] == 1
    assert solve("drill", "3 - 5", "--negatives")["solutions"][0]["result"] == -2


def test_a_typed_point_means_no_remainder():
    [answer] = solve("drill", "1.0 / 4", "--decimals", 2)["solutions"]
    assert (answer["result"], answer["remainder"]) == ("0.25", 0)
    assert solve("drill", "1.0 / 4")["verdict"] == "none"


@pytest.mark.parametrize("language", ["en", "ja", "de"])
def test_messages_name_settings_bare(language):
    """The browser page swaps only a bare name for its label."""
    words = (ROOT / f"worksheets/puzzles/drill/words/{language}.yaml").read_text(encoding="utf-8")
    assert not re.search(r"`[a-z{}_]+: ", words)


def test_a_typed_grid():
    [problem] = problems({"puzzle": "drill", "given": "- 10 12; 3; 4"})
    assert problem["answer"] == {"cells": [[7, 9], [6, 8]]}


def test_own_drills_of_every_kind_share_a_section():
    texts = ["7 + _ = 12", "1/2 + 1/3", "17 / 5", "1.25 * 4", "-3 - 4", "9 - 4 + 2"]
    pages = Pages(config({"puzzle": "drill", "given": texts}, key="steps"))
    pages.assert_well_made()
    assert {"12 − 7 = 5", "4.8 + 0.2 = 5", "17 − 15 = 2", "9 − 4 = 5"} <= set(pages.text().splitlines())


@pytest.mark.parametrize(
    ("section", "words"),
    [
        ({"given": "seven and five"}, "cannot be read"),
        ({"given": "2 * 3 * 4"}, "two operands"),
        ({"given": "7 + 8 = 15"}, "no blank"),
        ({"given": "_ + _ = 9"}, "too many blanks"),
        ({"given": "7 + 8 = _ R 1"}, "only a division"),
        ({"given": "0.5 + 1/2"}, "both a decimal and a fraction"),
        ({"given": "999999999 * 999999999"}, "too long"),
        ({"given": "1 2; 3"}, "a grid has one sign"),
        ({"given": "1/2 + 1/3", "form": "column"}, "columns take no fractions"),
        ({"given": "3 + 4 = 8"}, "two sides of this drill are not equal"),
        ({"given": "_ / 5 = 3 R 5"}, "less than the divisor"),
        ({"given": "0 * _ = 4"}, "Check its numbers and signs"),
        ({"given": "3 + 4\n5 + 6"}, "its own item"),
        ({"given": "3 + _ = 7\n12 = _ * 6\n17/5"}, "its own item"),
        ({"given": "1.0 / 3"}, "no whole answer"),
        ({"given": "4/2 / 3"}, "no whole answer"),
        ({"given": "7 + 8", "carries": 0}, "`carries`"),
    ],
)
def test_mistakes_in_own_drills(section, words):
    assert words in refused({"puzzle": "drill", **section})


_TERMS = st.sampled_from(["_", "0", "1", "7", "-2", "0.5", "3/4", "1000000000000"])


@settings(max_examples=80)
@given(_TERMS, st.sampled_from("+-*/"), _TERMS, _TERMS, st.sampled_from(["", "", "R _", "R 1"]))
def test_no_text_crashes_the_solver(left, sign, right, result, rest):
    assert cli("solve", "drill", f"{left} {sign} {right} = {result} {rest}").status in (0, 1, 2)


@pytest.mark.parametrize(
    "damage",
    [{"operations": []}, {"operations": ["+-"]}, {"operands": None}, {"form": "grid"}, {"remainder": -1}],
)
def test_a_damaged_record_is_refused(damage, tmp_path):
    *_, path = worksheets.build(config({"puzzle": "drill", "count": 1}), tmp_path)
    record = json.loads(path.read_text(encoding="utf-8"))
    record["sheets"][0]["problems"][0]["given"] |= damage
    path.write_text(json.dumps(record), encoding="utf-8")
    run = cli("reprint", path, "-o", tmp_path)
    assert run.status == 1
    assert "damaged" in run.err


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"make_ten": True, "tables": 12},
        {"negatives": True},
        {"decimals": 1},
        {"fractions": "like", "reduce": False},
    ],
)
def test_the_short_way_to_solve_agrees_with_the_general_one(options):
    options, numbers = Options.read(options), [-3, *range(14), 99, 105, 895, 10**6, 10**12, 10**12 + 1]
    taken = 0
    for left, sign, right in product(numbers, "+-*/", numbers):
        given = Given("line", (sign,), None, 0, (left, right))
        if solved := solve_forwards(given, options):
            assert solved == solve_any(given, options, 2)
            taken += 1
    assert taken > 800
