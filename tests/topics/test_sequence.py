from fractions import Fraction
from itertools import pairwise, product

import pytest

from tests.support import Pages, config, drawn, problems, refused, solve, texts
from worksheets.countries import COUNTRIES, country_named
from worksheets.drawing.figures import Box, Circle, Line

SIGNS = {"+": Fraction.__add__, "−": Fraction.__sub__, "×": Fraction.__mul__, "÷": Fraction.__truediv__}


def value(text):
    size = sum(map(Fraction, str(text).lstrip("-").split()))
    return -size if str(text).startswith("-") else size


def completed(problem):
    blanks = iter(problem["blanks"])
    return [value(each or next(blanks)) for each in problem["given"]["terms"]]


def section(**settings):
    return {"topic": "sequence", **settings}


def inside(box, inks):
    return [
        each
        for each in inks
        if each is not box
        and box.left < (each.left + each.right) / 2 < box.right
        and box.top < (each.top + each.bottom) / 2 < box.bottom
    ]


def squares(inks):
    """The text in each ruled square, by its top left corner."""
    boxes = [ink for ink in inks if isinstance(ink.shape, Box) and not (ink.shape.radius or ink.shape.fill)]
    return {
        (round(box.top, 1), round(box.left, 1)): "".join(each.shape.text for each in inside(box, texts(inks)))
        for box in boxes
    }


def table_rows(inks):
    cells = sorted(squares(inks).items())
    rows = [text for _, text in cells]
    return [list(map(int, each[1:])) for each in (rows[: len(rows) // 2], rows[len(rows) // 2 :])]


@pytest.mark.parametrize(
    ("typed", "blanks", "level"),
    [
        ("5 10 _ 20 _", [15, 25], "easy"),
        ("５、１０、□、２０、？", [15, 25], "easy"),
        ("1,250 1,500 _ 2,000", [1750], "easy"),
        ("_ 4 1 -2 _", [7, -5], "medium"),
        ("0.7 0.8 0.9 _ _", [1, "1.1"], "easy"),
        ("2/4 3/4 4/4 _ _", ["5/4", "6/4"], "easy"),
        ("1 1/4, 1 2/4, _, 2", ["7/4"], "easy"),
        ("3 6 _ 24 _", [12, 48], "hard"),
        ("81 27 9 _", [3], "hard"),
        ("1 _ 4 _ 16", [2, 8], "hard"),
        ("20 _ _ by -5", [15, 10], "starter"),
        ("_ 30 _ by 1", [29, 31], "medium"),
        ("shown=45 hidden=35,44,46", [35, 44, 46], "easy"),
        ("shown=45 hidden=56", [56], "hard"),
        ("inputs=1,2,_ outputs=_,_,12 rule=×3", [4, 3, 6], "medium"),
        ("inputs=2,4,5,9 outputs=6,12,15,_", ["*", 3, 27], "hard"),
        ("shapes=circle,square,circle,square,_,_", ["circle", "square"], "easy"),
        ("design=boxes figure=10", [4, 7, 10, 31], "hard"),
    ],
)
def test_typed(typed, blanks, level):
    solved = solve("sequence", typed)
    assert (solved["blanks"], solved["level"]) == (blanks, level)


def test_a_sequence_is_kept_as_it_was_typed():
    given = ["5 10 _ 20 _", "2/4 3/4 4/4 5/4 _", "1/2 3/4 1 5/4 _", "0.10 0.20 _ 0.40"]
    assert [each["typed"] for each in problems(section(given=given))] == given
    [(_, _, key)] = drawn(section(given=given[1]))
    assert "".join(ink.shape.text for ink in texts(key)) == "2434445464=124"


@pytest.mark.parametrize("level", ["starter", "easy", "medium", "hard"])
@pytest.mark.parametrize("grade", [2, 6])
def test_each_run_has_one_rule(level, grade):
    for each in problems(section(level=level, count=20), country="england", grade=grade):
        terms, given = completed(each), each["given"]
        steps = {after - before for before, after in pairwise(terms)}
        assert len(steps) == 1 or len({after / before for before, after in pairwise(terms)}) == 1
        if level == "starter":
            assert steps == {value(given["by"])}
        else:
            assert sum(map(bool, given["terms"])) >= 3


def test_arrows_lead_from_one_card_to_the_next():
    for _, sheet, key in drawn(section(level="starter", count=8), grade=2):
        numbers = [int(ink.shape.text) for ink in texts(key) if ink.scale > 0.8]
        labels = "".join(ink.shape.text for ink in texts(sheet) if ink.scale < 0.8).replace("−", "-")
        assert labels == "".join(f"{after - before:+}" for before, after in pairwise(numbers))


@pytest.mark.parametrize(("country", "grade"), list(product(COUNTRIES, (0, 3, 6))))
def test_numbers_suit_the_country_and_grade(country, grade):
    data = country_named(country)
    found = problems(section(count=8), country=country, grade=grade or "k")
    terms = [term for each in found for term in completed(each)]
    assert max(terms) <= data.largest_number[grade]
    assert (min(terms) < 0) == data.has_met("negatives", grade)
    assert any(each.denominator > 1 for each in terms) == data.has_met("fractions", grade)


def test_options_are_kept_to():
    for each in problems(section(step=[3, 4], max=60, direction="down", length=5, count=12)):
        terms = completed(each)
        assert len(terms) == 5 and terms[0] - terms[1] in (3, 4) and terms[0] <= 60
    for each in problems(section(before_after=True, step=10, count=6)):
        middle = int(each["given"]["terms"][1])
        assert each["blanks"] == [middle - 10, middle + 10]


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
@pytest.mark.parametrize("settings", [{"count": 12}, {"full": True, "max": 120, "count": 1}], ids=str)
def test_a_charts_numbers_follow_from_where_they_are_drawn(level, settings):
    for problem, sheet, key in drawn(section(task="chart", level=level, **settings), grade=2):
        cells = squares(key)
        box = next(ink for ink in key if isinstance(ink.shape, Box))
        width, height = box.right - box.left, box.bottom - box.top
        places = {
            (round(top / height), round(left / width)): int(text) for (top, left), text in cells.items()
        }
        assert len({number - 10 * row - column for (row, column), number in places.items()}) == 1
        assert len({(number - 1) // 10 - row for (row, _), number in places.items()}) == 1
        hidden = [int(cells[corner]) for corner, text in sorted(squares(sheet).items()) if not text]
        assert hidden == list(problem.answer.values) and len(hidden) < len(cells)


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_each_drawn_table_follows_its_drawn_rule(level):
    for _, sheet, key in drawn(section(task="rule", level=level, count=8), grade=5):
        top = min(squares(key))[0]
        above = " ".join(ink.shape.text for ink in texts(key) if ink.bottom < top)
        words = " ".join(above.split("→")[1:-1]).split()
        inputs, outputs = table_rows(key)
        results = list(map(Fraction, inputs))
        for sign, amount in zip(words[::2], words[1::2], strict=True):
            results = [SIGNS[sign](each, Fraction(amount)) for each in results]
        assert results == outputs
        if level == "hard":
            pairs = list(zip(inputs, outputs, strict=True))[:3]
            fitting = [
                [sign, str(amount)]
                for sign, amount in product(SIGNS, range(1, 100))
                if all(SIGNS[sign](Fraction(a), amount) == b for a, b in pairs)
            ]
            assert fitting == [words] and not any(ink.shape.text in SIGNS for ink in texts(sheet))


def shape_name(shape):
    if isinstance(shape, Line):
        return "triangle" if len(shape.points) == 3 else "heart"
    return "circle" if isinstance(shape, Circle) else None if shape.role == "blank" else "square"


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_only_one_filling_makes_the_drawn_shapes_repeat(level):
    for problem, sheet, key in drawn(section(task="pattern", level=level, count=12)):
        row, fitting = [shape_name(ink.shape) for ink in sheet], []
        for filling in product(("circle", "triangle", "square", "heart"), repeat=row.count(None)):
            rest = iter(filling)
            full = [each or next(rest) for each in row]
            if any(full == (full[:size] * 10)[:10] for size in range(1, 5)):
                fitting.append(filling)
        answers = tuple(shape_name(ink.shape) for ink in key if ink.shape.role == "answer")
        assert fitting == [answers] == [problem.answer.values]


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_a_growing_patterns_table_counts_its_drawn_pieces(level):
    for _, sheet, key in drawn(section(task="pattern", pattern="growing", level=level, count=8)):
        pieces = [ink for ink in sheet if isinstance(ink.shape, Line) or getattr(ink.shape, "fill", "")]
        counts, reach = [], -10
        for ink in sorted(pieces, key=lambda each: each.left):
            counts += [0] * (ink.left > reach + 4)
            counts[-1] += 1
            reach = max(reach, ink.right)
        first, second, third = counts
        figures, answers = table_rows(key)
        assert third - second == second - first
        assert answers == [first + (each - 1) * (second - first) for each in figures]


def test_numbers_and_signs_are_the_countrys():
    page = Pages(config(section(given=["0.5 1 _ 2", "inputs=6,8 outputs=_,_ rule=/2"]), language="de")).text()
    assert "1,5" in page and ": 2" in page


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"given": "1 2 4 7 _"}, "constant step or a constant ratio"),
        ({"given": "2 4 _"}, "at least three"),
        ({"given": "1 -2 _ -8"}, "no single rule"),  # −5 by a step, 4 by a ratio
        ({"given": "5 10 _ by 2"}, "stated step"),
        ({"given": "5 10 15"}, "for each blank"),
        ({"given": "1 1000 1000000 _"}, "fewer blanks"),
        ({"given": "1 2 3" + " _" * 10}, "limit of 12"),
        ({"given": "0.00001 _ by 1"}, "four decimal places"),
        ({"given": "hello"}, "Type it like"),
        ({"given": "5 10 _ 20", "step": 2}, "`step`"),
        ({"given": "shown=30 hidden=31"}, "A row ends"),
        ({"given": "shown=30 hidden=30"}, "listed twice"),
        ({"given": "hidden=30"}, "needs either"),
        ({"given": "inputs=2,3 outputs=4,_"}, "three different pairs"),
        ({"given": "inputs=1,2,3,4 outputs=3,5,7,_"}, "state the rule"),
        ({"given": "inputs=1,2 outputs=4,_ rule=*3"}, "does not follow"),
        ({"given": "inputs=5 outputs=_ rule=/2"}, "whole number"),
        ({"given": "inputs=5 outputs=_ rule=/0"}, "not a rule"),
        ({"given": "inputs=5,6 outputs=_ rule=+1"}, "different lengths"),
        ({"given": "shapes=circle,square,circle,_"}, "twice"),
        ({"given": "design=tee figure=6 height=2"}, "alone has"),
        ({"before_after": True, "length": 5}, "cannot be used together"),
        ({"step": 50, "max": 100}, "step, max"),
        ({"task": "chart", "max": 5000}, "20 to 1"),
    ],
)
def test_refusals(settings, words):
    assert words in refused(section(**settings))


def test_a_whole_number_among_fractions_is_accepted_in_both_forms():
    section = {"topic": "sequence", "given": ["9/4 10/4 11/4 _"]}
    [(_, sheet, key)] = drawn(section)
    added = [ink.shape.text for ink in texts(key) if ink.shape.role != "given"]
    assert added == ["3", "=", "12", "4"] and len(texts(key)) == len(texts(sheet)) + len(added)
    assert "any equal form" in Pages(config(section)).text()


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_only_a_missing_rule_is_asked_for(level):
    pages = Pages(config({"topic": "sequence", "task": "rule", "level": level}))
    assert ("Find the rule" in pages.text()) == (level == "hard")


def test_ten_more_and_ten_less_start_from_any_number():
    section = {"puzzle": "sequence", "before_after": True, "step": 10, "max": 100}
    assert {each["blanks"][0] % 10 == 0 for each in problems(section, grade=1)} == {True, False}
    assert len(problems(section | {"level": "medium"}, grade=1)) == 10
