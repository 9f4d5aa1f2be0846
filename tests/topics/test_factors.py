from itertools import count, islice
from math import prod

import pytest

from tests.support import Pages, config, drawn, problems, refused, solve, texts
from worksheets.drawing.figures import Icon


def dividing(*numbers):
    return [n for n in range(1, max(numbers) + 1) if all(each % n == 0 for each in numbers)]


def divisible(numbers, after=0):
    return (n for n in count(after + 1) if all(n % each == 0 for each in numbers))


def sampled(task, level, count=8, **options):
    found = problems({"topic": "factors", "task": task, "level": level, "count": count, **options})
    return [(each["given"], each["blanks"]) for each in found]


def numbers_of(given):
    return [given[name] for name in ("number", "other") if name in given]


def boxes(sheet):
    return [
        (round(ink.right - ink.left), round(ink.bottom - ink.top))
        for ink in sheet
        if ink.shape.role == "blank"
    ]


@pytest.mark.parametrize(
    ("typed", "blanks", "level"),
    [
        ("gcd 12 18", [6], "hard"),
        ("lcm 4 6", [12], "easy"),
        ("lcm 6 8", [24], "medium"),
        ("lcm 9 12", [36], "hard"),
        ("factors 12", [1, 2, 3, 4, 6, 12], "easy"),
        ("primes 60", [2, 2, 3, 5], "medium"),
        ("factors 12 18", [1, 2, 3, 6], "easy"),
        ("number=49 boxes=true", [1, 7, 49], "starter"),
        ("GCF(12, 180) = _", [12], "easy"),
        ("gcd 1,250 and 75", [25], "hard"),
        ("kgV ４ ６ １０", [60], "expert"),
        ("multiples of 7", [7, 14, 21, 28], "easy"),
        ("number=7 after=50", [56, 63, 70, 77], "hard"),
        ("multiples 4 6", [12, 24, 36], "easy"),
        ("parity 0", ["even"], "medium"),
        ("parity 34", ["even"], "medium"),
        ("number=13 operation=* other=7", ["odd"], "hard"),
        ("number=91 classify=true", ["composite"], "hard"),
        ("number=2 classify=true", ["prime"], "easy"),
    ],
)
def test_typed(typed, blanks, level):
    solved = solve("factors", typed)
    assert (solved["blanks"], solved["level"]) == (blanks, level)


@pytest.mark.parametrize("typed", ["gcd 12 18", "lcm 4 6", "factors 12", "primes 60"])
def test_a_record_keeps_the_typed_form(typed):
    assert [each["typed"] for each in problems({"topic": "factors", "given": typed})] == [typed]


@pytest.mark.parametrize("common", [False, True])
@pytest.mark.parametrize("level", ["starter", "easy", "medium", "hard"])
def test_factors_against_trial(level, common):
    for given, blanks in sampled("factors", level, 12, common=common):
        assert blanks == dividing(*numbers_of(given)) and ("other" in given) == common


@pytest.mark.parametrize("common", [False, True])
@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_multiples_against_trial(level, common):
    for given, blanks in sampled("multiples", level, common=common):
        assert blanks == list(islice(divisible(numbers_of(given), given.get("after", 0)), 3 if common else 4))


@pytest.mark.parametrize("level", ["starter", "easy", "medium", "hard"])
def test_parity_against_halving(level):
    found = sampled("parity", level, 20)
    for given, blanks in found:
        total = (prod if given.get("operation") == "*" else sum)(numbers_of(given))
        assert blanks == ["even" if total in range(0, total + 1, 2) else "odd"]
    assert sum(blanks == ["even"] for _, blanks in found) == 10


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_primes_against_trial(level):
    for given, blanks in sampled("primes", level, 12):
        assert prod(blanks) == given["number"] and all(dividing(each) == [1, each] for each in blanks)
    for given, blanks in sampled("primes", level, 6, classify=True):
        assert blanks == ["prime" if len(dividing(given["number"])) == 2 else "composite"]


@pytest.mark.parametrize("level", ["easy", "medium", "hard", "expert"])
def test_gcd_and_lcm_against_trial(level):
    for given, blanks in sampled("gcd", level, 20):
        assert blanks == dividing(*given["numbers"])[-1:]
    for given, blanks in sampled("lcm", level, 16):
        assert blanks == [next(divisible(given["numbers"]))]


@pytest.mark.parametrize(
    ("task", "level", "options"),
    [(task, level, {}) for task in ("gcd", "lcm") for level in ("easy", "medium", "hard", "expert")]
    + [("multiples", level, {"common": True}) for level in ("easy", "medium")],
)
@pytest.mark.parametrize("seed", range(3))
def test_no_trick_earns_more_than_half_the_marks(task, level, options, seed):
    found = problems({"topic": "factors", "task": task, "level": level, "count": 8, **options}, seed=seed)
    answers = [
        (each["given"].get("numbers") or numbers_of(each["given"]), each["blanks"][0]) for each in found
    ]
    for trick in (min, max, prod, lambda _: 1):
        assert sum(trick(numbers) == answer for numbers, answer in answers) <= 4


def test_a_page_spreads_its_multiples_over_the_tables():
    assert len({given["number"] for given, _ in sampled("multiples", "hard", 10)}) == 10


@pytest.mark.parametrize(("few", "many"), [("factors 97", "factors 96"), ("primes 77", "primes 64")])
def test_the_boxes_do_not_tell_how_many_factors_there_are(few, many):
    [(_, first, _)], [(_, second, _)] = (drawn({"topic": "factors", "given": each}) for each in (few, many))
    assert boxes(first) == boxes(second) and len(boxes(first)) == 1
    assert len(first) == len(second)


def test_a_usual_sheet_has_one_size_of_box():
    assert (
        len({tuple(boxes(sheet)) for _, sheet, _ in drawn({"topic": "factors"}, grade=4, country="us")}) == 1
    )


def test_the_starter_level_states_its_help():
    for problem, sheet, _ in drawn({"topic": "factors", "task": "factors", "level": "starter", "count": 8}):
        many = len(dividing(problem.given.number))
        assert len(boxes(sheet)) == many and f"({many} factors)" in [ink.shape.text for ink in texts(sheet)]


@pytest.mark.parametrize(("country", "grade", "largest"), [("japan", "k", 10), ("germany", 1, 20)])
def test_the_youngest_get_that_many_pictures_in_twos(country, grade, largest):
    found = drawn({"topic": "factors"}, country=country, grade=grade)
    assert 6 <= len(found) <= 10
    for problem, sheet, _ in found:
        lefts = [ink.left for ink in sheet if isinstance(ink.shape, Icon)]
        assert len(lefts) == problem.given.number <= largest
        assert [lefts.count(each) for each in sorted(set(lefts))][:-1] == [2] * ((len(lefts) - 1) // 2)


@pytest.mark.parametrize(("grade", "kind"), [(4, str), (6, int)])
def test_prime_factors_wait_for_their_grade(grade, kind):
    found = problems({"topic": "factors", "task": "primes"}, country="us", grade=grade)
    assert {type(value) for each in found for value in each["blanks"]} == {kind}


def test_the_longest_answers_fit():
    given = ["factors 840", "primes 8192", "lcm 9973 9967 9949", "gcd 7560 9240", "multiples 997 991"]
    Pages(config({"topic": "factors", "given": given}, paper="a5", key="steps")).assert_well_made()


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"given": "factors 0"}, "1 to 1000"),
        ({"given": "factors 12 0"}, "1 to 1000"),
        ({"given": "factors 999999999999"}, "1 to 1000"),
        ({"given": "factors 2.5"}, "whole"),
        ({"given": "primes 1"}, "neither prime"),
        ({"given": "primes 6 8"}, "one number"),
        ({"given": "gcd 12"}, "2 or 3 numbers"),
        ({"given": "lcm -4 6"}, "1 to 9999"),
        ({"given": "number=60 boxes=true"}, "Leave out `boxes`"),
        ({"given": "number=21 pictures=true"}, "1 to 20"),
        ({"given": "number=3 operation=+"}, "needs both"),
        ({"given": "hello"}, "Type it like"),
        ({"task": "factors", "max": 5000}, "5 to 1000"),
        ({"task": "gcd", "max": 5, "level": "easy"}, "Loosen or remove"),
        ({"task": "multiples", "of": 50, "max": 20}, "Loosen or remove"),
    ],
)
def test_refusals(settings, words):
    assert words in refused({"topic": "factors", **settings})


def test_the_smallest_max_gives_the_one_pair_that_it_has():
    [(given, blanks)] = sampled("gcd", "medium", count=1, max=5)
    assert (given["numbers"], blanks) == ([4, 5], [1])


def test_a_number_looks_the_same_in_a_list_and_in_its_box():
    [(_, _, key)] = drawn({"topic": "factors", "given": "lcm 500 750"}, country="us")
    printed = [ink.shape.text for ink in texts(key)]
    assert "1500" in printed and "750 → 750, 1500" in printed
