import re
from fractions import Fraction
from itertools import combinations
from math import dist

import pytest

from tests.support import Pages, cli, config, drawn, problems, refused, solve, texts
from worksheets.core.levels import LEVELS
from worksheets.countries import COUNTRIES
from worksheets.drawing.figures import Box, Circle, Icon, Line


@pytest.mark.parametrize(
    ("typed", "blanks", "level"),
    [
        ("currency=dollar coins=10,10,10", [30], "starter"),
        ("currency=pound coins=50,20,2", [72], "easy"),
        ("currency=euro coins=200,1000,100", [13], "medium"),
        ("currency=pound coins=200,100,20", [3, 20], "hard"),
        ("currency=pound coins=200,100,20 decimal=true", ["3.20"], "hard"),
        ("currency=yen coins=５００、500、50", [1050], "expert"),
        ("currency=pound prices=35 paid=100", [65], "easy"),
        ("currency=euro prices=3700 paid=5000", [13], "easy"),
        ("currency=dollar prices=355 paid=500 decimal=true", ["1.45"], "medium"),
        ("currency=yen prices=120,260 paid=500", [120], "hard"),
    ],
)
def test_typed(typed, blanks, level):
    solved = solve("money", typed)
    assert (solved["blanks"], solved["level"]) == (blanks, level)


def amounts(inks, country):
    """Every amount that is printed, in the smallest unit, with the ink that begins it."""
    for ink in texts(inks):
        text = ink.shape.text
        if numbers := re.findall(
            r"\d+(?:[.,]\d\d\b)?", text.replace(",", "") if country == "japan" else text
        ):
            first, *rest = (Fraction(each.replace(",", ".")) for each in numbers)
            yield ink, first * (100 if re.search("[$£€]", text) else 1) + sum(rest)


def written(key, country):
    """What the key has in its boxes, which count whole units if there is such a sign beside them."""
    first, *rest = (
        Fraction(ink.shape.text.replace(",", ".")) for ink in texts(key) if ink.shape.role == "answer"
    )
    return first * (100 if any(ink.shape.text in ("$", "£", "€") for ink in texts(key)) else 1) + sum(rest)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("country", COUNTRIES)
def test_the_key_is_what_the_drawn_money_comes_to(country, level):
    for _, sheet, key in drawn({"topic": "money", "level": level, "count": 8}, country=country, grade=3):
        assert sum(value for _, value in amounts(sheet, country)) == written(key, country)


@pytest.mark.parametrize("level", LEVELS[:4])
@pytest.mark.parametrize("country", COUNTRIES)
def test_the_change_is_the_drawn_money_less_the_tags(country, level):
    section = {"topic": "money", "task": "change", "level": level, "count": 8}
    for _, sheet, key in drawn(section, country=country, grade=3):
        signed = (value if ink.shape.bold else -value for ink, value in amounts(sheet, country))
        assert sum(signed) == written(key, country) > 0


@pytest.mark.parametrize("level", LEVELS[:4])
@pytest.mark.parametrize("country", COUNTRIES)
def test_the_ringed_money_pays_the_tag_and_the_key_admits_other_ways(country, level):
    section = {"topic": "money", "task": "pay", "level": level, "count": 6}
    for _, sheet, key in drawn(section, country=country, grade=3):
        (_, price), *purse = amounts(sheet, country)
        rings = [ink for ink in key if ink.shape.role == "answer"]
        ringed = [value for ink, value in purse if any(ink.overlaps(ring) for ring in rings)]
        values = [value for _, value in purse]
        ways = {
            each for n in range(len(values)) for each in combinations(values, n + 1) if sum(each) == price
        }
        assert sum(ringed) == price and len(ringed) == min(map(len, ways)) < len(values)
        assert any(ink.shape.role == "working" for ink in key) == (len(ways) > 1)


@pytest.mark.parametrize("country", COUNTRIES)
def test_rings_do_not_touch(country):
    for _, _, key in drawn({"topic": "money", "task": "pay", "count": 12}, country=country, grade=3):
        rings = [ink for ink in key if ink.shape.role == "answer"]
        for one, other in combinations(rings, 2):
            assert max(other.left - one.right, other.top - one.bottom) > 1.5


@pytest.mark.parametrize(
    ("task", "level"), [("pay", "starter"), ("pay", "hard"), ("change", "easy"), ("change", "hard")]
)
def test_no_thing_has_two_prices_on_a_page(task, level):
    found = drawn({"topic": "money", "task": task, "level": level, "count": 6}, country="england", grade=3)
    things = [ink.shape.character for _, sheet, _ in found for ink in sheet if isinstance(ink.shape, Icon)]
    assert len(set(things)) == len(things) >= 6


def outlines(currency, coin):
    [(_, sheet, _)] = drawn({"topic": "money", "given": f"currency={currency} coins={coin}"})
    return [ink.shape for ink in sheet if isinstance(ink.shape, Circle | Line)]


@pytest.mark.parametrize(
    ("currency", "small", "large", "ratio"),
    [
        ("dollar", 10, 5, 0.705 / 0.835),
        ("pound", 5, 2, 18 / 25.9),
        ("euro", 100, 50, 0.959),
        ("yen", 50, 10, 0.894),
    ],
)
def test_coins_are_in_true_proportion(currency, small, large, ratio):
    assert outlines(currency, small)[0].radius / outlines(currency, large)[0].radius == pytest.approx(
        ratio, 0.002
    )


def test_coins_have_their_shapes():
    [twopence], [fifty] = outlines("pound", 2), outlines("pound", 50)
    corners = {tuple(round(each, 5) for each in point[-2:]) for point in fifty.points}
    across = max(dist(*pair) for pair in combinations(corners, 2))
    assert len(corners) == 7 and across / (2 * twopence.radius) == pytest.approx(27.3 / 25.9)
    assert len(outlines("pound", 100)[0].points) == 12
    rim, hole = outlines("yen", 5)
    assert hole.radius / rim.radius == pytest.approx(5 / 22)
    assert [len(outlines("euro", each)) for each in (50, 100, 200)] == [1, 2, 2]


def test_a_full_purse_stays_on_its_tray_without_touching():
    [(_, sheet, _)] = drawn({"topic": "money", "given": "currency=dollar coins=" + "25,1,10,5," * 4})
    tray = next(ink for ink in sheet if isinstance(ink.shape, Box))
    coins = [ink for ink in sheet if isinstance(ink.shape, Circle)]
    assert len(coins) == 16 and not any(one.overlaps(other) for one, other in combinations(coins, 2))
    assert all(tray.left < ink.left and ink.right < tray.right and ink.bottom < tray.bottom for ink in coins)


@pytest.mark.parametrize(
    ("top", "price"),
    [
        ({"country": "england", "grade": 3}, r"£\d+ and \d+p"),
        ({"country": "england", "grade": 4}, r"£\d+\.\d\d"),
        ({"language": "de", "grade": 2}, r"\d+\s€\s\d+\sct"),
        ({"language": "de", "grade": 3}, r"\d+,\d\d\s€"),
        ({"country": "us", "grade": 4}, r"\$\d+\.\d\d"),
        ({"language": "ja", "grade": 2}, r"\d+円"),
    ],
)
def test_a_price_is_written_as_the_grade_writes_it(top, price):
    for _, sheet, _ in drawn({"topic": "money", "task": "pay", "level": "hard", "count": 4}, **top):
        assert re.fullmatch(price, texts(sheet)[0].shape.text)


def test_options_limit_the_coins_and_the_total():
    for each in problems(
        {"topic": "money", "coins": [1, 5, 10], "max": 30, "count": 12}, country="us", grade=1
    ):
        assert set(each["given"]["coins"]) <= {1, 5, 10} and each["blanks"][0] <= 30


def test_american_coins_are_told_by_name():
    section = {"topic": "money", "words": True, "given": "currency=dollar coins=10,10,1,1,1"}
    assert "2 dimes and 3 pennies" in " ".join(Pages(config(section, country="us")).text().split())


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("currency=dollar coins=20", "no coin or note of 20"),
        ("currency=yen coins=10 decimal=true", "decimal point"),
        ("currency=pound price=30 purse=20,20", "exactly 30"),
        ("currency=pound prices=60 paid=50", "no change"),
    ],
)
def test_a_typed_mistake_is_explained(typed, cause):
    assert cause in refused({"topic": "money", "given": typed})


def test_a_coin_of_another_country_is_refused(tmp_path):
    run = cli("make", "money", "--country", "japan", "--coins", "25", "-o", tmp_path)
    assert run.status == 1 and "--coins" in run.err and "500" in run.err
