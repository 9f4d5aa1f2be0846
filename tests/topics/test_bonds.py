from fractions import Fraction

import pytest

from tests.support import Pages, config, drawn, problems, refused, solve
from worksheets.drawing.figures import Box, Circle, Line, Text


def section(task, **more):
    return {"topic": "bonds", "task": task, **more}


def in_reading_order(inks):
    return sorted(inks, key=lambda ink: (round((ink.top + ink.bottom) / 2), ink.left))


def words(inks, *roles):
    found = (ink for ink in inks if isinstance(ink.shape, Text) and ink.shape.role in roles)
    return [ink.shape.text for ink in in_reading_order(found)]


def numbers(inks, roles=("given", "answer")):
    return [int(text) for text in words(inks, *roles) if text.isdigit()]


def counters(inks, *fills):
    return [
        ink
        for ink in inks
        if isinstance(ink.shape, Circle) and ink.shape.radius < 3 and ink.shape.fill in fills
    ]


def is_true(left, sign, right, equals, result):
    a, b = int(left), int(right)
    return equals == "=" and {"+": a + b, "−": a - b, "×": a * b, "÷": Fraction(a, b)}[sign] == int(result)


@pytest.mark.parametrize(
    ("typed", "blanks", "level"),
    [
        ("whole=7 left=3", [4], "medium"),
        ("whole=７ right=7 dots=parts", [0], "starter"),
        ("left=30 right=45", [75], "expert"),
        ("counters=7 ask=fill", [3], "easy"),
        ("counters=14", [4, 14], "medium"),
        ("roof=7 floors=0,1,2", [7, 6, 5], "easy"),
        ("roof=7 floors=5,1 sides=left,right", [2, 6], "medium"),
        ("left=13 operation=− right=9", [4], "hard"),
        ("left=38 operation=+ right=5 help=guide", [43], "medium"),
        ("first=3 second=4", [4, 7, 3, 7, 7, 4, 7, 3], "medium"),
        ("first=3 second=4 facts=× ask=results", [12, 12, 4, 3], "easy"),
        ("number=70 find=half", [35], "hard"),
    ],
)
def test_typed(typed, blanks, level):
    solved = solve("bonds", typed)
    assert (solved["blanks"], solved["level"]) == (blanks, level)


@pytest.mark.parametrize("level", ["starter", "easy", "medium", "hard", "expert"])
def test_the_parts_make_the_whole_and_the_dots_agree(level):
    for _, sheet, key in drawn(section("parts", level=level, count=24)):
        whole, left, right = numbers(key)
        assert left + right == whole and len(numbers(sheet)) == 2
        dots = {"starter": (left, right), "easy": (whole, 0)}.get(level, (0, 0))
        assert (len(counters(sheet, "ink")), len(counters(sheet, ""))) == dots


@pytest.mark.parametrize("task", ["parts", "frame"])
def test_japanese_bonds_have_dots_and_no_signs(task):
    found = drawn(section(task), language="ja", grade=1)
    shown = {text for _, sheet, _ in found for text in words(sheet, "given")}
    assert "と" in shown and not shown & {"+", "="}
    assert sum(bool(counters(sheet, "ink")) for _, sheet, _ in found) > len(found) / 2
    assert "+" in Pages(config(section(task), country="us", grade=1)).text()


@pytest.mark.parametrize("level", ["starter", "easy", "medium", "hard"])
def test_a_frame_holds_what_its_sentence_says(level):
    for _, sheet, key in drawn(section("frame", level=level, count=9)):
        frames = [ink for ink in sheet if isinstance(ink.shape, Box) and ink.shape.role == "given"]
        count = sum(ink.bottom < frames[0].bottom for ink in counters(sheet, "ink"))
        size = 10 * len(frames)
        expected = {"starter": [count], "medium": [10, count - 10, count]}
        assert numbers(key) == expected.get(level, [count, size - count, size])


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize(("country", "top_row"), [("us", 8), ("japan", 8), ("germany", 10)])
def test_a_ten_fills_a_frame_or_in_germany_a_row(country, top_row, language):
    [(_, sheet, _)] = drawn({"topic": "bonds", "given": "counters=13"}, country=country, language=language)
    tops = [ink.top for ink in counters(sheet, "ink")]
    assert tops.count(min(tops)) == top_row


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_every_floor_makes_the_roof(level):
    for _, _, key in drawn(section("house", level=level, count=12)):
        roof, *rooms = numbers(key)
        floors = list(zip(rooms[::2], rooms[1::2], strict=True))
        assert [sum(floor) for floor in floors] == [roof] * 4 and (roof > 10) == (level == "hard")
        assert level == "easy" or len(set(map(frozenset, floors))) == 4


@pytest.mark.parametrize("level", ["starter", "easy", "medium", "hard", "expert"])
@pytest.mark.parametrize("country", ["japan", "germany"])
def test_cherries_lead_through_ten_by_the_countrys_method(level, country):
    for _, sheet, key in drawn(section("bridge", level=level, count=24), country=country):
        left, sign, right, equals, result, *lower = words(key, "given", "answer", "working")
        assert is_true(left, sign, right, equals, result)
        left, right, first, second = map(int, (left, right, *lower[:2]))
        assert min(left, int(result)) < 10 < max(left, int(result)) < 20
        if sign == "−" and country == "japan":
            assert (first, second) == (10, left - 10) and lower[2:] in ([], [str(10 - right)])
        else:
            assert first + second == right and is_true(left, sign, first, "=", 10)
        if level in ("starter", "easy"):
            black = left if sign == "+" else left - right
            assert (len(counters(sheet, "ink")), len(counters(sheet, ""))) == (black, right)
        assert any(isinstance(ink.shape, Line) for ink in sheet) == (level != "expert")


@pytest.mark.parametrize(("sum_", "label"), [("8 +", ["make", "10"]), ("13 -", ["down", "to 10"])])
def test_the_loop_holds_the_sign_and_says_which_way_it_goes(sum_, label):
    left, sign = sum_.split()
    given = f"left={left} operation={sign} right=5 help=guide"
    [(_, sheet, _)] = drawn({"topic": "bonds", "given": given}, country="us")
    [loop] = (ink.shape for ink in sheet if isinstance(ink.shape, Line) and ink.shape.dashed)
    number, operation, other, _ = (ink for ink in sheet if words([ink], "given"))
    reach = [x for x, y in loop.points if y < number.bottom]
    assert min(reach) < number.left - 1 and operation.right < max(reach) < other.left
    assert words(sheet, "hint") == label


@pytest.mark.parametrize(
    ("settings", "country", "steps"),
    [
        ({}, "japan", "10 − 9 = 1\n1 + 3 = 4"),
        ({}, "us", "13 − 3 = 10\n10 − 6 = 4"),
        ({"method": "to-ten"}, "japan", "13 − 3 = 10\n10 − 6 = 4"),
    ],
)
def test_a_typed_subtraction_is_explained_by_the_method(settings, country, steps):
    own = {"topic": "bonds", "given": "left=13 operation=- right=9", **settings}
    assert steps in Pages(config(own, country=country, key="steps")).text()


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_a_family_has_four_true_facts_of_its_three_numbers(level):
    for _, _, key in drawn(section("family", level=level, count=16), grade=3):
        edge = max(ink.right for ink in key if isinstance(ink.shape, Circle))
        bond = numbers([ink for ink in key if ink.left < edge])
        written = words([ink for ink in key if ink.left > edge], "given", "answer")
        facts = {tuple(written[start : start + 5]) for start in range(0, 20, 5)}
        assert len(facts) == 4
        assert all(is_true(*fact) and sorted(map(int, fact[::2])) == sorted(bond) for fact in facts)


@pytest.mark.parametrize("level", ["starter", "easy", "medium", "hard"])
def test_both_wings_have_half(level):
    for problem, sheet, key in drawn(section("double", level=level, count=18)):
        [phrase], [answer] = (text for text in words(sheet, "given") if " " in text), problem.answer.values
        half, whole = (int(phrase.split()[-1]), answer)[:: 1 if phrase.startswith("double") else -1]
        assert half + half == whole
        [body] = (ink for ink in key if isinstance(ink.shape, Circle) and ink.shape.radius > 10)
        spots = [ink for ink in counters(key, "ink") if ink.bottom < body.bottom]
        on_left = sum(ink.right < body.shape.x for ink in spots)
        wings = [on_left, len(spots) - on_left] if spots else numbers(key, ("given", "working"))
        assert wings == [half, half]
        assert len(counters(sheet, "ink")) == {"starter": whole, "easy": problem.given.number}.get(level, 0)
        assert bool(words(sheet, "hint")) == any(ink.shape.role == "working" for ink in key)


@pytest.mark.parametrize("number", range(2, 21, 2))
def test_no_row_of_spots_to_share_is_the_half(number):
    [(_, sheet, _)] = drawn({"topic": "bonds", "given": f"number={number} find=half spots=given"})
    tops = [ink.top for ink in counters(sheet, "ink")]
    assert len(tops) == number and number // 2 not in map(tops.count, tops)


@pytest.mark.parametrize("task", ["parts", "frame", "house", "family", "double"])
@pytest.mark.parametrize(("country", "grade", "most"), [("japan", "k", 10), ("germany", 1, 20)])
def test_numbers_suit_the_grade(task, country, grade, most):
    found = drawn(section(task), country=country, grade=grade)
    assert 6 <= len(found) <= 10
    assert max(number for _, _, key in found for number in numbers(key)) <= most


def test_options_are_kept():
    assert {each["given"]["whole"] for each in problems({"topic": "bonds", "whole": 10})} == {10}
    assert {each["skill"] for each in problems({"topic": "bonds", "facts": "*"})} == {
        "bonds/family/multiply-divide"
    }
    assert {each["given"]["find"] for each in problems({"topic": "bonds", "find": "half"})} == {"half"}
    found = problems(section("bridge", max=50, level="hard", count=40))
    assert 20 < max(each["blanks"][0] for each in found) <= 50


@pytest.mark.parametrize(
    ("settings", "text"),
    [
        ({"given": "whole=7"}, "exactly two"),
        ({"given": "whole=7 left=3 right=4"}, "exactly two"),
        ({"given": "whole=7 left=9"}, "larger than the whole"),
        ({"given": "whole=12 left=9 dots=parts"}, "up to 10"),
        ({"given": "counters=10 ask=fill"}, "already fill"),
        ({"given": "roof=5 floors=2,6"}, "larger than the whole"),
        ({"given": "roof=5 floors=2,3 sides=left"}, "one side for each"),
        ({"given": "left=3 operation=+ right=4"}, "does not cross a ten"),
        ({"given": "left=3 operation=- right=8"}, "does not cross a ten"),
        ({"given": "left=38 operation=+ right=4 help=frames"}, "up to 20"),
        ({"given": "first=4 second=4"}, "only two facts"),
        ({"given": "number=7 find=half"}, "is odd"),
        ({"task": "bridge", "max": 10}, "Loosen or remove"),
        ({"whole": 12, "max": 10}, "Loosen or remove"),
    ],
)
def test_refusals(settings, text):
    assert text in refused({"topic": "bonds", **settings})


@pytest.mark.parametrize(("options", "least"), [({"whole": "20-100"}, 9), ({"max": 50}, 3), ({"max": 20}, 0)])
def test_wholes_over_twenty_come_when_they_are_asked_for(options, least):
    found = problems({"puzzle": "bonds", "count": 9, **options}, grade=2)
    assert sum((each["given"].get("whole") or each["blanks"][0]) > 20 for each in found) == least


@pytest.mark.parametrize("seed", "1237")
def test_a_page_has_each_fact_family_once(seed):
    found = problems({"puzzle": "bonds", "task": "family", "whole": "11-20"}, grade=2, seed=seed)
    assert len({frozenset((each["given"]["first"], each["given"]["second"])) for each in found}) == len(found)
