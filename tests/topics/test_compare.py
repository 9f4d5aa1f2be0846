from collections import Counter
from fractions import Fraction

import pytest

from tests.support import Pages, config, drawn, problems, refused, solve, texts
from worksheets.drawing.figures import Box, Circle, Icon

LEVELS = ["easy", "medium", "hard"]
KINDS = ["whole", "decimals", "fractions", "negatives"]


def value(text):
    return sum(map(Fraction, str(text).split()))


def shapes(inks, kind, role="given"):
    return [ink for ink in inks if isinstance(ink.shape, kind) and ink.shape.role == role]


@pytest.mark.parametrize(
    ("typed", "blanks", "level"),
    [
        ("4305 _ 4350", ["<"], "hard"),
        ("2/3 _ 3/5", [">"], "hard"),
        ("4,305 □ ９９９", [">"], "easy"),
        ("0.5 ? 0.45", [">"], "hard"),
        ("0.5 _ 0.50", ["="], "medium"),
        ("1/3 _ 1/4", [">"], "medium"),
        ("7/4 _ 1 3/4", ["="], "easy"),
        ("3/4 _ 0.75", ["="], "hard"),
        ("−7 _ −3", ["<"], "medium"),
        ("0 _ -1 1/2", [">"], "easy"),
        ("38 _ 83 with a picture", ["<"], "starter"),
        ("first=47 second=74", ["second"], "hard"),
        ("counts=5,7 ask=fewer", ["first"], "easy"),
        ("numbers=0.5,0.45,2/8 start=greatest", ["0.5", "0.45", "2/8"], "hard"),
        ("numbers=4,350 4,305 998", [998, 4305, 4350], "hard"),
    ],
)
def test_typed(typed, blanks, level):
    solved = solve("compare", typed)
    assert (solved["blanks"], solved["level"]) == (blanks, level)


@pytest.mark.parametrize(
    ("given", "shown"),
    [
        ("0.50 _ 6/8", ["0.50", "6", "8"]),
        ("7/4 _ 1 3/4", ["7", "4", "1", "3", "4"]),
        ("4/4 _ 1", ["4", "4", "1"]),
    ],
)
def test_a_number_prints_as_it_was_typed(given, shown):
    [(_, sheet, _)] = drawn({"topic": "compare", "given": given})
    assert [ink.shape.text for ink in texts(sheet)] == shown
    assert problems({"topic": "compare", "given": given})[0]["typed"] == given


@pytest.mark.parametrize("level", ["starter", *LEVELS])
@pytest.mark.parametrize("kind", KINDS)
def test_pairs_against_fractions(kind, level):
    section = {"topic": "compare", "numbers": kind, "level": level, "count": 20}
    for each in problems(section):
        left, right = value(each["given"]["left"]), value(each["given"]["right"])
        assert each["blanks"] == ["=<>"[(left < right) + 2 * (left > right)]]
    for each in problems(section | {"task": "greater"}):
        numbers = {name: value(each["given"][name]) for name in ("first", "second")}
        assert numbers[each["blanks"][0]] > min(numbers.values())


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("start", ["smallest", "greatest"])
def test_orders_against_sorting(kind, level, start):
    section = {"topic": "compare", "task": "order", "numbers": kind, "level": level, "start": start}
    for each in problems(section | {"count": 8}):
        given = list(map(value, each["given"]["numbers"]))
        assert list(map(value, each["blanks"])) == sorted(set(given), reverse=start == "greatest") != given


def test_a_sheet_deals_the_signs_evenly_and_has_some_equal_pairs():
    signs = Counter(each["blanks"][0] for each in problems({"topic": "compare", "count": 21}))
    assert signs == {"<": 9, ">": 9, "=": 3}


def test_the_known_traps_are_set():
    found = problems({"topic": "compare", "count": 60}, country="us", grade=6)
    traps = {"same-digits", "longer-is-smaller", "like-numerators", "both-negative", "unlike-fractions"}
    assert {each["skill"].split("/")[-1] for each in found} >= traps


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("ask", ["more", "fewer"])
def test_the_ring_is_round_the_right_pictures(level, ask):
    for _, sheet, key in drawn(
        {"topic": "compare", "task": "groups", "level": level, "ask": ask, "count": 9}
    ):
        frames, things = shapes(sheet, Box, "hint"), shapes(sheet, Icon)
        counts = [sum(frame.overlaps(each) for each in things) for frame in frames]
        ringed = [any(frame.overlaps(ring) for ring in shapes(key, Box, "answer")) for frame in frames]
        assert ringed == [count == (max if ask == "more" else min)(counts) for count in counts]
        assert not any(one.overlaps(other) for n, one in enumerate(things) for other in things[:n])


@pytest.mark.parametrize("most", [10, 99])
def test_counters_and_blocks_show_their_numbers(most):
    for problem, sheet, _ in drawn({"topic": "compare", "level": "starter", "max": most, "count": 10}):
        [blank] = shapes(sheet, Box, "blank")
        counts = [0, 0]
        for ink in shapes(sheet, Box | Circle):
            counts[ink.left > (blank.left + blank.right) / 2] += round(
                (ink.bottom - ink.top) / (ink.right - ink.left)
            )
        assert counts == list(map(int, problem.given.pair))


@pytest.mark.parametrize("kind", ["fractions", "decimals"])
def test_bars_are_shaded_by_their_numbers(kind):
    for problem, sheet, _ in drawn({"topic": "compare", "level": "starter", "numbers": kind, "count": 10}):
        widths = [ink.right - ink.left for ink in shapes(sheet, Box)]
        shares = [widths[0] / widths[1], widths[2] / widths[3]]
        assert shares == pytest.approx([float(value(each)) for each in problem.given.pair])


@pytest.mark.parametrize("task", [None, "order"])
@pytest.mark.parametrize(("country", "grade"), [("japan", 1), ("japan", "k"), ("us", "k"), ("england", 1)])
def test_signs_wait_until_they_are_taught(country, grade, task):
    pages = Pages(config({"topic": "compare", "task": task}, country=country, grade=grade))
    assert not set("<>=") & set(pages.text())
    assert 6 <= len(pages.job.sheets[0].parts[0].problems) <= 10


@pytest.mark.parametrize(
    ("country", "grade", "marks"), [("japan", 6, "./"), ("us", 6, "-./"), ("us", 3, "/"), ("germany", 4, "")]
)
def test_kinds_of_number_suit_the_grade(country, grade, marks):
    found = problems({"topic": "compare"}, country=country, grade=grade)
    assert set("".join(each["typed"] for each in found)) & set("-./") == set(marks)


def test_a_sign_on_the_key_has_no_line_under_it():
    [(_, _, key)] = drawn({"topic": "compare", "given": "5 _ 3"})
    assert [(ink.shape.text, ink.shape.underline) for ink in texts(key) if ink.shape.role == "answer"] == [
        (">", False)
    ]


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"given": "1/0 _ 2"}, "1/0"),
        ({"given": "4305 4350"}, "Type it like"),
        ({"given": "150 _ 105 with a picture"}, "no picture"),
        ({"given": "first=0.5 second=1/2"}, "are equal"),
        ({"given": "numbers=1,2,2"}, "are equal"),
        ({"given": "numbers=1,2"}, "at least 3"),
        ({"given": "numbers=1,050,2,000"}, "one number or two"),
        ({"given": "counts=5"}, "two groups"),
        ({"given": "1/2 _ 1/3", "numbers": "whole"}, "`numbers`"),
        ({"numbers": "fractions", "decimals": 2}, "cannot be used together"),
    ],
)
def test_refusals(settings, words):
    assert words in refused({"topic": "compare", **settings})


@pytest.mark.parametrize(("level", "most"), [("easy", 0), ("medium", 2)])
@pytest.mark.parametrize("seed", range(4))
def test_no_run_of_rows_is_solved_by_their_length(level, most, seed):
    longer_has_more = 0
    for _, sheet, _ in drawn({"topic": "compare", "task": "groups", "level": level, "count": 8}, seed=seed):
        things = shapes(sheet, Icon)
        top, bottom = (
            [each.right for each in things if row.overlaps(each)] for row in shapes(sheet, Box, "hint")
        )
        longer_has_more += (max(top) - max(bottom)) * (len(top) - len(bottom)) > 0.01
    assert longer_has_more <= most


@pytest.mark.parametrize(("ask", "title"), [("more", "Which has more?"), ("fewer", "Which has fewer?")])
def test_the_title_of_groups_names_what_is_asked(ask, title):
    assert title in Pages(config({"topic": "compare", "task": "groups", "ask": ask})).text()


def test_no_place_among_the_groups_tells_its_answer():
    pages = (problems({"puzzle": "compare", "task": "groups"}, grade="k", seed=str(n)) for n in range(16))
    assert all(len({each["blanks"][0] for each in place}) > 1 for place in zip(*pages, strict=True))


def test_few_unlike_fractions_are_equal():
    section = {"puzzle": "compare", "numbers": "fractions", "level": "hard"}
    found = [each for n in range(5) for each in problems(section, country="us", grade=4, seed=str(n))]
    assert 0.1 <= sum(each["blanks"] == ["="] for each in found) / len(found) <= 0.3
