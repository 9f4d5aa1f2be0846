import re
from decimal import Decimal
from fractions import Fraction

import pytest

import worksheets
from tests.support import Pages, cli, config, drawn, pdf_texts, problems, refused, solve, texts
from worksheets.drawing.figures import Box, Line

LEVELS = ["starter", "easy", "medium", "hard"]


def percent(task, **settings):
    return {"topic": "percent", "task": task, **settings}


@pytest.mark.parametrize(
    ("typed", "blanks", "level"),
    [
        ("25% of 80 = _", [20], "easy"),
        ("_% of 80 = 20", [25], "easy"),
        ("25% of _ = 20", [80], "easy"),
        ("３５％ of 1,200 = □", [420], "medium"),
        ("12 % von 80 = ?", ["9.6"], "hard"),
        ("15% of 30 dollar = _", ["4.50"], "medium"),
        ("30% of _ = 12 with a bar", [40], "starter"),
        ("value=6/8 to=percent,decimal", ["0.75", 75], "easy"),
        ("value=5% to=fraction,decimal", ["1/20", "0.05"], "medium"),
        ("value=0.305 to=wari", ["3 wari 5 rin"], "hard"),
        ("value=3割5分 to=hundredths", [35], "easy"),
        ("price=40 percent=25 currency=pound find=both", [10, 30], "easy"),
        ("price=30 percent=15 currency=euro direction=up", ["34.50"], "hard"),
        ("price=840 percent=30 currency=yen find=old", [1200], "expert"),
    ],
)
def test_typed(typed, blanks, level):
    solved = solve("percent", typed)
    assert (solved["blanks"], solved["level"]) == (blanks, level)


@pytest.mark.parametrize("typed", ["25% of 80 = _", "_% of 80 = 20", "25% of _ = 20"])
def test_a_record_has_the_typed_form(typed):
    assert [each["typed"] for each in problems({"topic": "percent", "given": typed})] == [typed]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("task", ["of", "rate", "whole"])
def test_statements_against_trial(task, level):
    for each in problems(percent(task, level=level, count=24)):
        terms = re.fullmatch(r"(\w+)% of (\w+) = (\w+).*", each["typed"]).groups()
        known = [None if term == "_" else int(term) for term in terms]
        tried = ([n if term is None else term for term in known] + [n] for n in range(1, 1000))
        assert each["blanks"] == [n for rate, whole, part, n in tried if rate * whole == 100 * part]


def value_of(text):
    if places := re.findall(r"(\d+) (wari|bu|rin)", text):
        return sum(Fraction(int(n), {"wari": 10, "bu": 100, "rin": 1000}[name]) for n, name in places)
    return Fraction(text.rstrip("%")) / (100 if "%" in text else 1)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("country", "forms"),
    [("us", {"hundredths"}), ("germany", {"fraction"}), ("japan", {"wari"})],
)
def test_conversions_keep_their_value_and_suit_the_country(country, forms, level):
    found = problems(percent("convert", level=level, count=12), country=country, grade=6)
    assert {form for each in found for form in each["given"]["to"]} == forms | {"decimal", "percent"}
    assert len({value_of(each["given"]["value"]) for each in found}) == len(found)
    for each in found:
        for form, blank in zip(each["given"]["to"], each["blanks"], strict=True):
            value = value_of(str(blank)) / (100 if form in ("percent", "hundredths") else 1)
            assert value == value_of(each["given"]["value"])
            assert form != "fraction" or blank == str(value)


@pytest.mark.parametrize("level", ["easy", "medium", "hard", "expert"])
@pytest.mark.parametrize(
    ("country", "currency", "most"), [("england", "pound", 500), ("japan", "yen", 50_000)]
)
@pytest.mark.sweep("country", "level")
def test_prices_against_decimals(country, currency, most, level):
    for each in problems(percent("change", level=level, count=24), country=country, grade=6):
        given, blanks = each["given"], [Decimal(value) for value in each["blanks"]]
        old, new = (blanks[0], given["price"]) if level == "expert" else (given["price"], blanks[-1])
        change = Decimal(old) * given["percent"] / 100
        assert new == (old + change if given["direction"] == "up" else old - change)
        assert level != "easy" or blanks[0] == change
        assert given["currency"] == currency and most / 100 <= old <= most
        assert country == "japan" or "wari" not in given


@pytest.mark.parametrize("task", ["of", "rate", "whole"])
def test_the_bar_is_shaded_to_the_percentage(task):
    for problem, sheet, _ in drawn(percent(task, level="starter", count=6)):
        shaded, whole = (ink for ink in sheet if isinstance(ink.shape, Box) and ink.shape.role == "given")
        rate = problem.answer.values[0] if task == "rate" else problem.given.percent
        assert (shaded.right - shaded.left) / (whole.right - whole.left) == pytest.approx(rate / 100)
        assert any(isinstance(ink.shape, Line) and ink.left == pytest.approx(shaded.right) for ink in sheet)


def test_the_square_is_shaded_to_the_percentage():
    for problem, sheet, _ in drawn(percent("convert", level="starter", count=8)):
        boxes = [ink for ink in sheet if isinstance(ink.shape, Box) and ink.shape.role == "given"]
        *shaded, whole = ((ink.right - ink.left) * (ink.bottom - ink.top) for ink in boxes)
        assert sum(shaded) / whole == pytest.approx(value_of(problem.given.value))


def test_a_fraction_is_printed_as_it_was_typed():
    [(_, sheet, _)] = drawn({"topic": "percent", "given": "value=14/8 to=percent"})
    assert {"14", "8"} <= {ink.shape.text for ink in texts(sheet)}


@pytest.mark.parametrize(
    ("country", "steps"),
    [("england", ["10% → 80 ÷ 10 = 8", "30% → 8 × 3 = 24"]), ("japan", ["30% = 0.3", "80 × 0.3 = 24"])],
)
def test_the_key_works_by_the_countrys_method(country, steps):
    [(_, _, key)] = drawn({"topic": "percent", "given": "30% of 80 = _"}, country=country)
    assert [ink.shape.text for ink in texts(key) if ink.shape.role == "working"] == steps


def test_year_5_only_converts():
    assert {each["task"] for each in problems({"topic": "percent"}, country="england", grade=5)} == {
        "convert"
    }


def test_options_are_kept():
    for each in problems(percent("of", percents=[15, 30], max=200, units=True, count=12)):
        assert (
            each["given"]["percent"] in (15, 30) and each["given"]["whole"] <= 200 and each["given"]["unit"]
        )
    assert {each["given"]["direction"] for each in problems(percent("change", direction="up"))} == {"up"}


def test_a_reprint_keeps_its_currency(tmp_path):
    *_, record = worksheets.build(config(percent("change", count=2), language="ja"), tmp_path)
    assert cli("reprint", record, "--language", "en", "-o", tmp_path).status == 0
    assert "¥" in pdf_texts(tmp_path / "worksheet-reprint.pdf")[0]


def test_the_longest_numbers_fit_small_paper():
    given = ["999.5% of 999000 person = _", "_% of 1000000 dollar = 999990 with a bar"]
    given += ["price=999999 percent=12 currency=dollar find=both", "value=999.9% to=fraction,decimal,wari"]
    Pages(config({"topic": "percent", "given": given}, paper="a5", key="steps")).assert_well_made()


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({}, "reduced in a sale"),
        ({"direction": "up"}, "goes up by"),
        (
            {"given": [f"price=40 percent=5 currency=euro direction={way}" for way in ("up", "down")]},
            "down or up",
        ),
    ],
)
def test_the_instruction_says_which_way_prices_go(settings, words):
    assert (
        words
        in Pages(config({"topic": "percent", "task": "change", **settings}, country="us", grade=6)).text()
    )


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"given": "_% of 3 = 1"}, "needs more than 3 decimal places"),
        ({"given": "15% of 10 yen = _"}, "needs more than 0 decimal places"),
        ({"given": "0% of _ = 5"}, "above 0"),
        ({"given": "_% of 0 = 5"}, "above 0"),
        ({"given": "25% of 80 = 20"}, "Type it like"),
        ({"given": "120% of 80 = _ with a bar"}, "under 100"),
        ({"given": "value=1/3 to=percent"}, "cannot be converted"),
        ({"given": "value=12.5% to=hundredths"}, "hundredths"),
        ({"given": "value=12.55% to=wari"}, "one decimal place"),
        ({"given": "value=5% to=percent"}, "already"),
        ({"given": "price=40 percent=100 currency=euro"}, "nothing to pay"),
        ({"given": "25% of 80 = _", "percents": 10}, "`percents`"),
        ({"forms": "percent"}, "two different forms"),
    ],
)
def test_refusals(settings, words):
    assert words in refused({"topic": "percent", **settings})
