import re
from collections import Counter
from decimal import Decimal
from fractions import Fraction
from itertools import groupby
from random import Random

import pytest
from num2words import num2words

from tests.support import Pages, config, drawn, problems, refused, solve, texts
from worksheets.core.numbers import Written
from worksheets.countries import country_named
from worksheets.drawing.figures import Box, Line
from worksheets.drawing.style import Style
from worksheets.fonts import fonts_with
from worksheets.topics.place.spelling import in_words
from worksheets.words import Words

LEVELS = ["easy", "medium", "hard"]
GRADES = [{"country": "us", "grade": 4}, {"country": "japan", "grade": 5}]


def made(task, level, count=24, **top):
    return problems({"topic": "place", "task": task, "level": level, "count": count}, **top)


def spelt(number, name, grade=6):
    country = country_named(name)
    say = Words(country.language, grade, "place", country.spelling).say
    return in_words(number, Style(country, grade, 150, say, fonts_with(None).measure)).replace("\xad", "")


@pytest.mark.parametrize(
    ("typed", "blanks", "level"),
    [
        ("hundreds=2 ones=5", [205], "medium"),
        ("tens=3 ones=14", [44], "hard"),
        ("tens=3 ones=4 chart=true", [3, 4, 34], "starter"),
        ("number=4305 place=100", [300], "hard"),
        ("number=2.675 place=0.01", ["0.07"], "hard"),
        ("number=4305", [4000, 300, 5], "medium"),
        ("number=0.45", ["0.4", "0.05"], "easy"),
        ("parts=5,4000,300", [4305], "hard"),
        ("number=4,305 write=words", [4305], "hard"),
        ("3.5 × 100 = □", [350], "hard"),
        ("4 ÷ 100", ["0.04"], "hard"),
        ("1,250 : 10 = _", [125], "easy"),
        ("35 * _ = 3500", [100], "hard"),
        ("roman=xlix", [49], "hard"),
        ("arabic=1994", ["mcmxciv"], "hard"),
    ],
)
def test_typed(typed, blanks, level):
    solved = solve("place", typed)
    assert (solved["blanks"], solved["level"]) == (blanks, level)


@pytest.mark.parametrize("level", ["starter", *LEVELS])
@pytest.mark.parametrize("most", [99, 999, 9999])
def test_the_blocks_that_are_drawn_make_the_answer(level, most):
    for problem, sheet, _ in drawn({"topic": "place", "level": level, "max": most, "count": 6}):
        faces = [ink for ink in sheet if isinstance(ink.shape, Box) and ink.shape.role == "given"]
        cubes = sum(isinstance(ink.shape, Line) and len(ink.shape.points) == 5 for ink in sheet)
        thin = [ink for ink in sheet if isinstance(ink.shape, Line) and ink.top == ink.bottom]
        unit = thin[1].top - thin[0].top if thin else faces[0].shape.width
        squares = sum(round(each.shape.width * each.shape.height / unit**2) for each in faces)
        assert squares + 900 * cubes == problem.answer.values[-1]
        assert not any(one.overlaps(other) for n, one in enumerate(faces) for other in faces[:n])


@pytest.mark.parametrize("level", ["starter", *LEVELS])
@pytest.mark.parametrize("top", GRADES, ids=str)
def test_the_underlined_digit_has_the_answer_as_its_value(level, top):
    measure = fonts_with(None).measure
    for problem, sheet, _ in drawn({"topic": "place", "task": "digit", "level": level, "count": 16}, **top):
        [line] = [ink for ink in sheet if isinstance(ink.shape, Line)]
        kept = ""
        for ink in sorted(texts(sheet), key=lambda each: each.left):
            text = ink.shape.text
            for n, each in enumerate(text if ink.shape.role == "given" else ""):
                share = (measure(text[:n], False) + measure(each, False) / 2) / measure(text, False)
                is_marked = line.left < ink.left + share * (ink.right - ink.left) < line.right
                kept += each if is_marked or each == "." else "0" * each.isdigit()
        assert (Fraction(kept),) == problem.answer.values


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("top", GRADES, ids=str)
def test_expanding_against_greedy_subtraction(level, top):
    values = sorted((digit * Fraction(10) ** n for digit in range(1, 10) for n in range(-3, 7)), reverse=True)
    for each in made("expand", level, **top):
        blanks = list(map(Fraction, each["blanks"]))
        if "parts" in each["given"]:
            assert blanks == [sum(map(Fraction, each["given"]["parts"]))]
            continue
        rest = Fraction(each["given"]["number"])
        for part in blanks:
            assert part == next(value for value in values if value <= rest)
            rest -= part
        assert rest == 0


def test_number_words_against_a_library():
    chance = Random(1)
    long = ("".join(chance.choices("0000111223456789", k=chance.randint(4, 15))) for _ in range(500))
    for number in [*range(1, 1200, 7), *range(1, 121), *filter(None, map(int, long))]:
        british = num2words(number, lang="en")
        assert spelt(number, "england") == british
        assert spelt(number, "us").replace(",", "") == british.replace(" and ", " ").replace(",", "")
        assert spelt(number, "japan") == num2words(number, lang="ja")
        # The library has einhunderteinstausend, which is not German.
        german = num2words(number, lang="de").replace("einstausend", "eintausend")
        assert spelt(number, "germany") == re.sub("eins (?=[MB])", "eine ", german)


@pytest.mark.parametrize(
    ("number", "country", "words"),
    [
        (1005, "england", "one thousand and five"),
        (4305, "us", "four thousand, three hundred five"),
        (2.45, "england", "two point four five"),
        (2.45, "us", "two and forty-five hundredths"),
        (0.001, "us", "one thousandth"),
        (101_001, "germany", "einhunderteintausendeins"),
        (1.01, "germany", "eins Komma null eins"),
        (1_000_300_010_000, "japan", "一兆三億一万"),
    ],
)
def test_school_spellings(number, country, words):
    assert spelt(Decimal(str(number)), country) == words


def test_japanese_readings_change_their_sounds():
    assert [spelt(each, "japan", 1) for each in (104, 3600, 8800)] == [
        "ひゃくよん",
        "さんぜんろっぴゃく",
        "はっせんはっぴゃく",
    ]


@pytest.mark.parametrize("level", LEVELS)
def test_the_page_or_its_key_has_the_number_in_words(level):
    for problem, sheet, key in drawn(
        {"topic": "place", "task": "words", "level": level, "count": 10}, grade=5
    ):
        words = num2words(problem.given.number)
        on_sheet, on_key = (words in " ".join(ink.shape.text for ink in texts(each)) for each in (sheet, key))
        assert on_key and on_sheet == (problem.given.write == "digits")


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("top", GRADES, ids=str)
def test_scaling_against_fractions(level, top):
    for each in made("scale", level, **top):
        given, [blank] = each["given"], each["blanks"]
        factor, result = Fraction(given.get("by", blank)), Fraction(given.get("result", blank))
        assert Fraction(given["number"]) * factor ** (1 if given["operation"] == "*" else -1) == result


@pytest.mark.parametrize("level", LEVELS)
def test_roman_numerals_against_tallies(level):
    swaps = {"IIIII": "V", "VV": "X", "XXXXX": "L", "LL": "C", "CCCCC": "D", "DD": "M"}
    swaps |= {"DCCCC": "CM", "CCCC": "CD", "LXXXX": "XC", "XXXX": "XL", "VIIII": "IX", "IIII": "IV"}
    for each in problems({"topic": "place", "task": "roman", "level": level, "max": 3999, "count": 60}):
        given, [blank] = each["given"], each["blanks"]
        tally = "I" * given.get("arabic", blank)
        for long, short in swaps.items():
            tally = tally.replace(long, short)
        assert tally == given.get("roman", blank).upper()


def test_no_number_is_asked_both_ways():
    found = problems({"topic": "place", "task": "roman", "count": 40})
    assert max(Counter(each["given"].get("arabic", each["blanks"][0]) for each in found).values()) == 1
    assert {name for each in found for name in each["given"]} == {"arabic", "roman"}


@pytest.mark.parametrize(
    ("country", "grade", "digits"), [("germany", 2, 2), ("us", 2, 3), ("japan", 3, 8), ("japan", 4, 12)]
)
def test_numbers_suit_the_grade(country, grade, digits):
    found = problems({"topic": "place", "task": "words", "count": 24}, country=country, grade=grade)
    assert max(len(str(each["given"]["number"])) for each in found) == digits


@pytest.mark.parametrize("task", ["blocks", "digit", "words"])
def test_the_youngest_get_few_problems(task):
    assert 6 <= len(problems({"topic": "place", "task": task}, country="us", grade=1)) <= 10


@pytest.mark.parametrize("language", ["en", "de", "ja"])
def test_the_longest_numbers_fit_small_paper(language):
    number = "777777777777777"
    given = [
        f"number={number} write=words",
        f"number={number}",
        f"number={number} place=10",
        f"{number} / 10",
    ]
    Pages(config({"topic": "place", "given": given}, language=language, paper="a5")).assert_well_made()


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"task": "blocks", "max": 100_000}, "goes up to"),
        ({"task": "roman", "max": 5000}, "goes up to"),
        ({"given": "tens=0"}, "no blocks"),
        ({"given": "tens=5", "max": 20}, "`max`"),
        ({"given": "number=435 place=1000"}, "no digit in that place"),
        ({"given": "number=1/2"}, "cannot be used for place value"),
        ({"given": "number=12 parts=10,2"}, "one form"),
        ({"given": "roman=IIII"}, "standard form"),
        ({"given": "35 * 7 = _"}, "10, 100"),
        ({"given": "35 / 0 = _"}, "10, 100"),
        ({"given": "35 * _ = 70"}, "do not turn"),
        ({"given": "0.5 / 1000 = _"}, "at most three places"),
        ({"given": "roman=XIV", "direction": "write"}, "`direction`"),
    ],
)
def test_refusals(settings, words):
    assert words in refused({"topic": "place", **settings})


@pytest.mark.parametrize("level", [None, *LEVELS])
@pytest.mark.parametrize("grade", [2, 4])
@pytest.mark.sweep("grade", "level")
def test_no_run_of_digits_is_solved_by_copying_or_by_adding_zeros(grade, level):
    section = {"topic": "place", "task": "digit", "count": 18} | ({"level": level} if level else {})
    for seed in range(4):
        given = [each["given"] for each in problems(section, country="us", grade=grade, seed=seed)]
        is_last = [each["place"] == 1 for each in given]
        is_first = [each["number"] < 10 * each["place"] for each in given]
        for works in (is_last, is_first):
            assert all(len([*run]) <= 3 for does, run in groupby(works) if does)
            assert sum(works) <= len(works) / 2


@pytest.mark.parametrize("country", ["japan", "england"])
@pytest.mark.parametrize("grade", [None, "k", 1, 2, 3, 4, 5, 6])
def test_japanese_number_words_are_in_the_script_that_is_asked_for(grade, country):
    top = {"language": "ja", "country": country} | ({} if grade is None else {"grade": grade})
    section = {"topic": "place", "task": "words", "count": 6}
    is_kana = grade in ("k", 1)
    assert ("ひらがな" in Pages(config(section, **top)).text()) == is_kana
    for _, _, key in drawn(section, **top):
        words = re.sub(r"[\d, ]", "", "".join(ink.shape.text for ink in texts(key)))
        assert re.fullmatch("[ぁ-ん]+" if is_kana else "[一-鿿]+", words)


def test_a_zero_after_the_point_leaves_the_other_digits_in_kanji():
    assert spelt(Written("2.05"), "japan", 4) == "二点れい五"
