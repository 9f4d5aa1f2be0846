from fractions import Fraction

import pytest

from tests.support import Pages, config, drawn, problems, refused, solve, texts
from worksheets.drawing.figures import Box

each_level = pytest.mark.parametrize("level", ["easy", "medium", "hard"])


def ratio(task, **settings):
    return {"topic": "ratio", "task": task, **settings}


@pytest.mark.parametrize(
    ("typed", "blanks", "level"),
    [
        ("3:4 = _:12", [9], "easy"),
        ("１２：□ ＝ ３６：１５", [5], "medium"),
        ("6 : 9 = 10 : x", [15], "hard"),
        ("12:18", [2, 3], "medium"),
        ("simplify 2/3 : 4/5", [5, 6], "hard"),
        ("terms=1.5,2,0.5", [3, 4, 1], "hard"),
        ("terms=14:8 as_value=true", ["7/4"], "easy"),
        ("amount=60 ratio=2:3", [24, 36], "medium"),
        ("amount=7 ratio=2:3 unit=pound bar=true", ["2.80", "4.20"], "easy"),
        ("amount=24 ratio=2:3 known=first", [36], "hard"),
        ("amount=12 ratio=2:5 known=difference", [8, 20], "hard"),
        ("setting=car unit=km quantity=3 total=180", [60], "easy"),
        ("setting=car unit=km rate=60 total=45 minutes=true", [45], "hard"),
        ("setting=apple unit=dollar rate=0.75 quantity=6", ["4.50"], "medium"),
        ("setting=notebook unit=euro quantity=3 total=6 other_quantity=5", [10], "hard"),
        ("setting=ball unit=yen quantity=3 total=900 other_quantity=4 other_total=1000", ["b"], "hard"),
        ("setting=dog unit=m quantity=3 total=30 other_quantity=4 other_total=36", ["a"], "hard"),
        ("x=1,2,5 y=4,_,_ equation=true", [8, 20, 4], "easy"),
        ("x=2,3,_ y=12,_,4 proportion=inverse", [6, 8], "hard"),
    ],
)
def test_typed(typed, blanks, level):
    solved = solve("ratio", typed)
    assert (solved["blanks"], solved["level"]) == (blanks, level)


def test_a_record_has_the_typed_form():
    assert [each["typed"] for each in problems({"topic": "ratio", "given": "3 : 4 = ? : 12"})] == [
        "3:4 = _:12"
    ]


@each_level
def test_missing_terms_against_trial(level):
    for each in problems(ratio("missing", level=level, count=30)):
        known = [Fraction(each["given"].get(name, 0)) for name in "abcd"]
        tried = ([term or n for term in known] + [n] for n in range(1, 101))
        assert each["blanks"] == [n for a, b, c, d, n in tried if a * d == b * c]


@each_level
@pytest.mark.parametrize("settings", [{}, {"parts": 3}, {"as_value": True}], ids=str)
def test_simplest_forms_against_trial(level, settings):
    for each in problems(ratio("simplify", level=level, count=24, **settings)):
        terms = [Fraction(term) for term in each["given"]["terms"]]
        scaled = ([term * n / terms[0] for term in terms] for n in range(1, 10))
        least = next(found for found in scaled if all(term.denominator == 1 for term in found))
        assert len(terms) == settings.get("parts", 2) and least != terms
        assert list(map(Fraction, each["blanks"])) == (
            [terms[0] / terms[1]] if "as_value" in settings else least
        )


@each_level
@pytest.mark.parametrize("parts", [2, 3])
def test_shares_against_dealing(level, parts):
    for each in problems(ratio("share", level=level, parts=parts, count=24), country="japan"):
        given = each["given"]
        measure = {"total": sum, "first": lambda own: own[0], "difference": lambda own: abs(own[0] - own[1])}
        shares = [0] * parts
        while measure[given["known"]](shares) < given["amount"]:
            shares = [share + term for share, term in zip(shares, given["ratio"], strict=True)]
        assert each["blanks"] == shares[given["known"] == "first" :]


@each_level
@pytest.mark.parametrize("country", ["us", "japan"])
def test_rates_against_proportions(level, country):
    for each in problems(ratio("rate", level=level, count=24), country=country, grade=6):
        given, [blank] = each["given"], each["blanks"]
        names = ("rate", "quantity", "total", "other_quantity", "other_total")
        rate, quantity, total, other, other_total = (Fraction(given.get(name, 0)) for name in names)
        if other_total:
            best = min if given["unit"] in ("dollar", "yen") else max
            assert blank == best((total / quantity, "a"), (other_total / other, "b"))[1]
        elif other:
            assert Fraction(blank) / other == total / quantity
        else:
            rate, quantity, total = (value or Fraction(blank) for value in (rate, quantity, total))
            assert total / quantity == rate / (60 if given.get("minutes") else 1)


def test_each_choice_is_right_as_often():
    chosen = [each["blanks"] for each in problems(ratio("rate", find="compare", count=20))]
    assert chosen.count(["a"]) == chosen.count(["b"]) == 10


@each_level
@pytest.mark.parametrize("proportion", ["direct", "inverse"])
def test_a_keys_table_is_in_proportion(level, proportion):
    section = ratio("table", level=level, proportion=proportion, equation=True, count=6)
    for _, _, key in drawn(section, country="japan"):
        numbers = [int(ink.shape.text) for ink in texts(key) if ink.shape.text.isdigit()]
        xs, ys, [constant] = numbers[:5], numbers[5:10], numbers[10:]
        assert ys == [constant * x if proportion == "direct" else Fraction(constant, x) for x in xs]


def test_the_bars_have_a_cell_for_each_part():
    for problem, sheet, _ in drawn(ratio("share", level="easy", parts=3, count=6)):
        tops = [ink.top for ink in sheet if isinstance(ink.shape, Box) and ink.shape.role == "given"]
        assert tuple(tops.count(top) for top in sorted(set(tops))) == problem.given.ratio


@pytest.mark.parametrize("language", ["en", "ja", "de"])
def test_every_rate_story_has_the_same_room(language):
    found = drawn(ratio("rate", about=["price", "speed", "measure"], count=40), language=language, grade=6)
    lowest_rules = {round(max(ink.top for ink in sheet if ink.top == ink.bottom), 1) for _, sheet, _ in found}
    assert len(lowest_rules) == 1


@pytest.mark.parametrize(
    ("country", "has", "lacks"),
    [
        ("us", {"dollar", "mile"}, {"pound", "yen", "euro"}),
        ("japan", {"yen", "km"}, {"dollar", "mile"}),
        ("england", {"pound"}, {"dollar", "mile", "m"}),
    ],
)
def test_units_suit_the_country(country, has, lacks):
    units = {each["given"]["unit"] for each in problems(ratio("rate", count=30), country=country, grade=6)}
    assert has <= units and not lacks & units


def test_the_rule_of_three_needs_no_decimals_in_grade_5():
    found = problems({"topic": "ratio", "find": "scale", "count": 30}, country="germany", grade=5)
    assert {each["skill"] for each in found} == {"ratio/rate/scale"}
    assert all(each["given"]["total"] % each["given"]["quantity"] == 0 for each in found)


@pytest.mark.parametrize(
    ("country", "grade", "kinds"),
    [("japan", 6, {"direct", "inverse"}), ("japan", 5, {"direct"}), ("us", 6, {"direct"})],
)
def test_inverse_proportion_waits_for_its_grade(country, grade, kinds):
    assert {
        each["given"]["proportion"] for each in problems(ratio("table"), country=country, grade=grade)
    } == kinds


def test_a_fraction_is_printed_as_it_was_typed():
    [(_, sheet, _)] = drawn({"topic": "ratio", "given": "6/8:7/4"})
    assert [ink.shape.text for ink in texts(sheet) if ink.shape.text.isdigit()] == ["6", "8", "7", "4"]


def test_the_longest_numbers_fit_small_paper():
    given = ["999999:1000000 = _:1000", "999999:999998:999997", "amount=999999 ratio=1:3:5 unit=dollar"]
    given += [
        "x=1,2,3,4,5,6,7,8 y=99999,_,_,_,_,_,_,_ equation=true",
        "setting=car unit=mile quantity=8 total=999999",
    ]
    Pages(config({"topic": "ratio", "given": given}, paper="a5", key="steps")).assert_well_made()


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"given": "3:4 = _:_"}, "exactly one blank"),
        ({"given": "3:0 = _:12"}, "above 0"),
        ({"given": "1:3 = _:10"}, "nothing needs rounding"),
        ({"given": "1 1/2:3"}, "no whole part"),
        ({"given": "terms=4"}, "two or three terms"),
        ({"given": "amount=10 ratio=2:2 known=difference"}, "equal shares"),
        ({"given": "amount=7 ratio=2:3 unit=sticker"}, "nothing needs rounding"),
        ({"given": "setting=car unit=kg quantity=2 total=8"}, "km, mile"),
        ({"given": "setting=car unit=km quantity=2"}, "Give two of"),
        ({"given": "setting=dog unit=m quantity=2 total=8 minutes=true"}, "Leave out `minutes`"),
        ({"given": "setting=dog unit=m quantity=2 total=8 other_quantity=3 other_total=12"}, "the same"),
        ({"given": "x=1,2,3 y=2,5,_"}, "do not agree"),
        ({"given": "x=1,_ y=_,4"}, "many ways"),
        ({"given": "x=1,2,3 y=2,_"}, "equally long"),
        ({"as_value": True, "parts": 3}, "cannot be used together"),
    ],
)
def test_refusals(settings, words):
    assert words in refused({"topic": "ratio", **settings})


def test_a_page_of_equal_ratios_varies_its_factor_and_leaves_out_11():
    given = [each["given"] for each in problems(ratio("missing", level="medium", count=8))]
    pairs = [("a", "c") if each.get("a") and each.get("c") else ("b", "d") for each in given]
    terms = [sorted(each[name] for name in pair) for each, pair in zip(given, pairs, strict=True)]
    factors = {Fraction(large, small) for small, large in terms}
    assert len(factors) == 8 and 11 not in factors
