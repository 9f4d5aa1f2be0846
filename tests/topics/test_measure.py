import re
from collections import Counter
from fractions import Fraction
from math import atan2, degrees, dist

import pytest

from tests.support import Pages, config, drawn, problems, refused, solve, texts
from worksheets.drawing.figures import Box, Circle, Icon, Line

# fmt: off
SIZES = {
    "mm": 1, "cm": 10, "m": 1000, "km": 10**6, "in": 1, "ft": 12, "yd": 36, "mile": 63_360,
    "g": 1, "kg": 1000, "t": 10**6, "oz": 1, "lb": 16, "mL": 1, "dL": 100, "L": 1000, "cm3": 1, "m3": 10**6,
    "cup": 1, "pt": 2, "qt": 4, "gal": 16, "s": 1, "min": 60, "h": 3600, "day": 86_400,
    "cm2": 1, "m2": 100**2, "a": 1000**2, "ha": 10_000**2, "km2": 100_000**2,
}
# fmt: on
MILLIMETRES = {"mm": 1, "cm": 10, "in": 25.4}
EVERY_QUANTITY = ["length", "mass", "capacity", "time", "area", "volume"]


def section(task, **more):
    return {"topic": "measure", "task": task, **more}


def total(text, sizes=SIZES):
    parts = re.findall(r"((?:\d+ )?\d+/\d+|[\d.]+) ([a-zA-Z]+[23]?)", text)
    return sum(sum(map(Fraction, number.split())) * sizes[unit] for number, unit in parts)


def filled_in(problem):
    blanks = iter(problem["blanks"])
    return re.sub("_", lambda _: str(next(blanks)), problem["typed"])


def strokes(inks, role="given"):
    return [ink for ink in inks if isinstance(ink.shape, Line | Box) and ink.shape.role == role]


def span(inks):
    return min(ink.left for ink in inks), max(ink.right for ink in inks)


@pytest.mark.parametrize(
    ("typed", "blanks", "level"),
    [
        ("2 L 3 dL = _ dL", [23], "easy"),
        ("1500 m = _ km", ["1.5"], "hard"),
        ("3 ft = _ in", [36], "starter"),
        ("２Ｌ３ｄＬ＝□ｄＬ", [23], "easy"),
        ("1分20秒=□秒", [80], "easy"),
        ("2m35cm=_cm", [235], "easy"),
        ("1m2cm=_cm", [102], "easy"),
        ("3 m² = _ cm²", [30_000], "easy"),
        ("2 ha = _ a", [200], "easy"),
        ("2,050 ml = _ l _ ml", [2, 50], "medium"),
        ("3/4 h = _ minutes", [45], "hard"),
        ("2 L 3 dL + 9 dL", [3, 2], "hard"),
        ("5 cm 8 mm - 3 mm = _ cm _ mm", [5, 5], "easy"),
        ("1 m 5 cm _ 150 cm", ["<"], "medium"),
        ("length=2 1/4 in start=0", ["9/4"], "medium"),
        ("top=9 cm bottom=4 cm", [5], "easy"),
        ("mm=78 ask=fewer", [3, 8, "in"], "easy"),
        ("tool=dial value=1350 unit=g top=2000 step=500 tick=50", [1, 350], "hard"),
        ("thing=door choices=2 cm,2 m,2 km", ["2 m"], "easy"),
        ("lengths=4,9,6 begin=shortest", [1, 3, 2], "easy"),
    ],
)
def test_typed(typed, blanks, level):
    solved = solve("measure", typed)
    assert (solved["blanks"], solved["level"]) == (blanks, level)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("3 kg = _ m", "cannot be converted"),
        ("3 in = _ cm", "cannot be converted"),
        ("20 min = _ h", "rounding"),
        ("3 m = _ m", "nothing to convert"),
        ("3 cm 2 m = _ cm", "larger unit"),
        ("3 ms = _ s", "ms"),
        ("0 m = _ cm", "not an amount"),
        ("20 C = _ F", "thermometer"),
        ("2 L - 3 L", "nothing is left"),
        ("length=3 kg", "school ruler"),
        ("length=2.3 in", "school ruler"),
        ("top=9 cm bottom=9 cm", "must differ"),
        ("mm=64 ask=more", "not close"),
        ("tool=dial value=355 unit=g top=1000 step=100 tick=10", "not on a mark"),
        ("tool=jug value=5 unit=mL top=1000 step=100 tick=1", "cannot be drawn"),
        ("tool=cups value=90", "from 1 to 29"),
        ("thing=door choices=2 m,3 m", "exactly one"),
        ("picture=cups first=4 second=4", "two different"),
        ("lengths=4,4,6", "three different"),
        ("piece=clip length=9", "the picture has 6"),
    ],
)
def test_a_bad_problem_is_refused_with_its_cause(typed, cause):
    assert cause in refused({"topic": "measure", "given": typed})


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"task": "convert", "units": ["kg", "m"]}, "no units that fit"),
        ({"task": "scale", "quantity": "time"}, "no units that fit"),
        ({"task": "compare", "quantity": "time"}, "no pictures"),
        ({"task": "ruler", "longest": "2 m"}, "25 cm"),
    ],
)
def test_settings_that_leave_nothing_are_refused(settings, cause):
    assert cause in refused({"topic": "measure", **settings})


@pytest.mark.parametrize("country", ["us", "japan", "germany"])
def test_conversions_sums_and_signs_are_true(country):
    for each in problems(section("convert", count=60, quantity=EVERY_QUANTITY), country=country):
        left, right = filled_in(each).split(" = ")
        assert total(left) == total(right), each
    for each in problems(section("add", count=40), country=country):
        left, sign, right, result = re.fullmatch("(.*) ([+-]) (.*) = (.*)", filled_in(each)).groups()
        assert total(left) + int(sign + "1") * total(right) == total(result) and all(each["blanks"]), each
    signs = Counter()
    for each in problems(section("sign", count=90), country=country):
        left, right = map(total, each["typed"].split(" _ "))
        assert each["blanks"] == ["<" if left < right else ">" if left > right else "="], each
        signs.update(each["blanks"])
    assert signs == dict.fromkeys("<=>", 30)


@pytest.mark.parametrize(
    ("country", "grade", "units"),
    [
        ("japan", 2, {"mm", "cm", "m", "mL", "dL", "L"}),
        ("germany", 3, {"mm", "cm", "m", "km", "g", "kg"}),
        ("england", 6, {"mm", "cm", "m", "km", "g", "kg", "mL", "L"}),
    ],
)
def test_a_grade_gets_the_units_that_it_has_met(country, grade, units):
    found = problems(section("convert", count=45), country=country, grade=grade)
    assert {unit for each in found for unit in re.findall("[a-zA-Z]+", each["typed"])} == units


@pytest.mark.parametrize("level", ["starter", "easy", "medium", "hard"])
def test_a_thing_is_as_long_as_its_answer_and_its_ruler_is_true(level):
    for problem, sheet, _ in drawn(section("ruler", level=level, count=12), country="us", grade=5):
        length = total(problem.given.length, MILLIMETRES)
        units = re.findall("[a-z]+", problem.given.length)
        written = zip(problem.answer.values, units, strict=True)
        assert sum(number * MILLIMETRES[unit] for number, unit in written) == pytest.approx(length)
        top = min(ink.top for ink in strokes(sheet))
        left, right = span([ink for ink in strokes(sheet) if ink.bottom <= top + 5.01])
        assert right - left == pytest.approx(length)
        numbers = {
            int(ink.shape.text): (ink.left + ink.right) / 2
            for ink in texts(sheet)
            if ink.shape.text.isdigit()
        }
        assert bool(numbers) == (problem.given.start is not None)
        pitch = 25.4 if units == ["in"] else 10
        assert all(x == pytest.approx(left + (n - problem.given.start) * pitch) for n, x in numbers.items())
        marks = [ink.left for ink in strokes(sheet) if ink.left == ink.right and ink.top > top + 4]
        assert not numbers or any(x == pytest.approx(right) for x in marks)


def test_a_key_draws_the_line_at_its_length():
    for problem, _, key in drawn(section("draw", count=16), country="us", grade=5):
        left, right = span(strokes(key, "answer"))
        assert right - left == pytest.approx(total(problem.given.length, MILLIMETRES))


def test_a_difference_is_that_of_the_drawn_lengths():
    for problem, sheet, key in drawn(section("difference", count=16), country="us", grade=5):
        top = min(ink.top for ink in strokes(sheet))
        rows = ([ink for ink in strokes(sheet) if (ink.top < top + 8) == is_top] for is_top in (True, False))
        first, second = (right - left for left, right in map(span, rows))
        unit = MILLIMETRES[problem.given.top.split()[-1]]
        assert 4.99 < abs(first - second) == pytest.approx(problem.answer.values[0] * unit)
        assert len(strokes(sheet, "blank")) == 3
        if "/" not in problem.given.top + problem.given.bottom:
            written = [int(ink.shape.text) * unit for ink in texts(key) if ink.shape.role == "working"]
            assert written == pytest.approx(sorted([first, second], reverse=True))


@pytest.mark.parametrize("country", ["us", "england", "japan", "germany"])
def test_powers_are_raised_and_boxes_line_up(country):
    found = drawn(section("convert", quantity=["area", "volume"], count=12), country=country, grade=6)
    printed = " ".join(ink.shape.text for _, sheet, _ in found for ink in texts(sheet))
    assert "m²" in printed and "m³" in printed and not re.search("m[23]", printed)
    assert len({round(strokes(sheet, "blank")[0].left, 1) for _, sheet, _ in found}) == 1


def test_a_length_in_inches_and_centimetres_is_near_a_whole_number_of_both():
    for problem, sheet, _ in drawn(section("twice", count=12, units=["in", "cm"]), country="us"):
        left, right = span(strokes(sheet))
        counts = [(right - left) / 25.4, (right - left) / 10]
        assert counts == pytest.approx(problem.answer.values[:2], abs=0.201)


def reading(problem):
    first, *rest = problem.answer.values
    return first * (1000 if problem.given.unit == "g" else 10) + rest[0] if rest else first


def test_a_needle_is_on_the_mark_of_its_answer():
    for problem, sheet, _ in drawn(section("scale", quantity="mass", count=30), country="us"):
        face = next(ink.shape for ink in sheet if isinstance(ink.shape, Circle))

        def turn(point, face=face):
            return degrees(atan2(point[0] - face.x, face.y - point[1])) % 360 / 360

        lines = [ink.shape for ink in sheet if isinstance(ink.shape, Line)]
        marks = [turn(each.points[0]) for each in lines if len(each.points) == 2]
        tip = max(lines[-1].points, key=lambda point: dist(point, (face.x, face.y)))
        under_zero = texts(sheet)[[ink.shape.text for ink in texts(sheet)].index(problem.given.unit) - 1]
        top = total(under_zero.shape.text.replace("\xa0", " ")) or int(under_zero.shape.text)
        assert turn(tip) * top == pytest.approx(reading(problem))
        assert any(each == pytest.approx(turn(tip)) for each in marks)


@pytest.mark.parametrize("quantity", ["capacity", "temperature"])
def test_a_level_is_on_the_mark_of_its_answer(quantity):
    for problem, sheet, _ in drawn(section("scale", quantity=quantity, count=20), country="england"):
        level = next(ink.top for ink in sheet if isinstance(ink.shape, Box) and not ink.shape.weight)
        labels = [ink for ink in texts(sheet) if re.fullmatch(r"−?\d+", ink.shape.text)]
        (low, foot), *_, (high, head) = (
            (int(ink.shape.text.replace("−", "-")), (ink.top + ink.bottom) / 2) for ink in labels
        )
        assert low + (high - low) * (foot - level) / (foot - head) == pytest.approx(reading(problem))
        assert any(
            ink.top == ink.bottom == pytest.approx(level) and ink.right - ink.left < 6 for ink in sheet
        )


def test_litre_boxes_hold_their_answer():
    for problem, sheet, _ in drawn(section("scale", units=["L", "dL"], count=20), language="ja", grade=2):
        waters = [ink for ink in strokes(sheet) if ink.shape.fill == "tint"]
        labels = [ink.shape.text for ink in texts(sheet) if ink.shape.text.startswith("1")]
        held = (
            {"1L": 10, "1dL": 1}[label] * ink.shape.height / ink.shape.width
            for label, ink in zip(labels, waters, strict=True)
        )
        assert sum(held) == pytest.approx(reading(problem))


def test_informal_units_lie_end_to_end_under_the_thing():
    for problem, sheet, _ in drawn(section("informal", count=20)):
        left, right = span([ink for ink in strokes(sheet) if ink.bottom <= 7.01])
        starts = [ink.left for ink in strokes(sheet) if ink.top > 8]
        assert [ink.left for ink in strokes(sheet, "hint") if ink.top < 1] == pytest.approx([left, right])
        pitch = starts[1] - starts[0]
        assert sum(left < x + pitch / 2 < right for x in starts) == problem.answer.values[0]
        assert right - left == pytest.approx(pitch * problem.answer.values[0])


def test_three_things_are_numbered_by_their_drawn_lengths():
    for problem, _, key in drawn(section("order", count=12)):
        lengths = {}
        for number in (ink for ink in texts(key) if ink.shape.role == "answer"):
            middle = (number.top + number.bottom) / 2
            left, right = span(
                [ink for ink in strokes(key) if middle - 3 < ink.top <= ink.bottom < middle + 3]
            )
            lengths[number.shape.text] = right - left
        assert sorted(lengths, key=lengths.get, reverse=problem.given.begin == "longest") == ["1", "2", "3"]


# How large a thing is in each picture. In the others, its cups or squares are counted.
SIZE_IN = dict.fromkeys(("length", "squares"), lambda inks: span(inks)[1] - span(inks)[0])
SIZE_IN |= dict.fromkeys(("height", "glasses"), lambda inks: inks[0].bottom - inks[0].top)
SIZE_IN["balance"] = lambda inks: inks[0].bottom


def test_the_key_circles_the_picture_that_the_words_ask_for():
    found = drawn(section("compare", count=90))
    for problem, sheet, key in found:
        [ring] = strokes(key, "answer")
        picture = problem.given.picture
        icons = [ink for ink in sheet if isinstance(ink.shape, Icon)]
        tinted = [ink for ink in strokes(sheet) if ink.shape.fill == "tint"]
        things = icons if picture in ("height", "balance") else tinted
        if picture in ("length", "squares"):
            things = [ink for ink in strokes(sheet) if ink.bottom - ink.top < 6]
        is_in_rows = picture in ("length", "squares", "cups")

        def is_circled(ink, ring=ring, is_in_rows=is_in_rows):
            return ring.top < ink.top < ring.bottom if is_in_rows else ring.left < ink.left < ring.right

        sides = [[ink for ink in things if is_circled(ink) == each] for each in (True, False)]
        circled, other = map(SIZE_IN.get(picture, len), sides)
        asks_for_more = re.search("longer|taller|heavier|more", texts(sheet)[0].shape.text)
        assert (circled > other) == bool(asks_for_more) and circled != other, problem.given
    assert 33 < sum(each.answer.values == ("first",) for each, _, _ in found) < 57


def test_the_sensible_measure_is_far_from_the_others_and_in_any_place():
    places, ranks = Counter(), Counter()
    for each in problems(section("unit", count=120, level="medium"), country="us"):
        offered = each["given"]["choices"]
        place = [choice.lower() for choice in offered].index(each["blanks"][0])
        right, sizes = total(offered[place]), sorted(map(total, offered))
        assert all(size == right or max(size / right, right / size) >= 4 for size in sizes), each
        places[place] += 1
        ranks[sizes.index(right)] += 1
    assert min(places[n] for n in range(3)) > 25 and min(ranks[n] for n in range(3)) > 12


@pytest.mark.parametrize("task", ["ruler", "draw", "difference", "twice"])
@pytest.mark.parametrize("paper", [{"layout": "two-up"}, {"paper": "b5"}], ids=str)
def test_true_sizes_fit_grade_2_on_small_pages(task, paper):
    pages = Pages(config(section(task), language="ja", grade=2, **paper))
    pages.assert_well_made()
    assert len(pages.pupil) == 1


@pytest.mark.parametrize("task", ["convert", "sign"])
@pytest.mark.parametrize(("country", "grade", "most"), [("germany", 3, 1000), ("england", 4, 10_000)])
def test_conversions_keep_to_the_grade_s_numbers(task, country, grade, most):
    for each in problems({"puzzle": "measure", "task": task, "count": 30}, country=country, grade=grade):
        assert max(map(int, re.findall(r"\d+", f"{each['typed']} {each['blanks']}"))) <= most


def test_units_that_were_asked_for_may_pass_the_grade_s_numbers():
    section = {"puzzle": "measure", "task": "convert", "quantity": "mass", "level": "starter", "count": 9}
    assert max(each["blanks"][0] for each in problems(section, country="germany", grade=3)) == 9000
