from collections import Counter

import pytest

import worksheets
from tests.support import config, problems, process


def pyramids(**settings):
    return {"puzzle": "pyramid", **settings}


def levels(found):
    return [each["level"] for each in found]


def givens(found):
    return [str(each["given"]) for each in found]


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({"mix": {"hard": 1, "easy": 4, "medium": 3}}, {"easy": 4, "medium": 3, "hard": 1}),
        ({"mix": {"easy": 1, "medium": 1, "hard": 1}, "count": 10}, {"easy": 4, "medium": 3, "hard": 3}),
        ({"mix": {"easy": "15%", "hard": "85%"}, "count": 9}, {"easy": 1, "hard": 8}),
        ({"mix": {"easy": "50%", "hard": "50%"}}, {"easy": 4, "hard": 4}),
        ({"level": 5, "count": 2}, {"expert": 2}),
    ],
)
def test_mixes_are_exact_and_rise(settings, expected):
    assert levels(problems(pyramids(**settings))) == list(Counter(expected).elements())


def test_shuffled_keeps_the_problems():
    mix = {"easy": 4, "hard": 4}
    rising, shuffled = problems(pyramids(mix=mix)), problems(pyramids(mix=mix, order="shuffled"))
    assert givens(rising) != givens(shuffled) and sorted(givens(rising)) == sorted(givens(shuffled))


def test_no_level_means_any_up_to_hard():
    assert set(levels(problems(pyramids(count=40)))) == {"starter", "easy", "medium", "hard"}


def test_seeds_are_independent_and_more_sheets_change_nothing():
    one, two = (givens(problems(pyramids(count=8), seed=seed, sheets=3)) for seed in (1, 2))
    assert len({*one, *two}) == 48
    assert givens(problems(pyramids(count=8), seed=1, sheets=4))[:24] == one
    assert len({worksheets.generate("pyramid-mix")["seed"] for _ in range(3)}) == 3


def test_a_seed_is_pinned():
    """If this changes, so does every user's seeded sheet. Change it only on purpose."""
    [found] = problems(pyramids(count=1, level="medium"), seed="2026")
    assert found["given"]["cells"] == [[None], [None, None], [20, 15, 12], [None, None, 6, None]]


def test_the_same_seed_gives_the_same_bytes_under_any_hash_seed(tmp_path):
    for name in "12":
        assert (
            process(
                "build",
                "puzzle-club",
                "--seed",
                5,
                "--key",
                "steps",
                "-o",
                tmp_path / name,
                PYTHONHASHSEED=name,
            ).returncode
            == 0
        )
    assert [path.read_bytes() for path in sorted((tmp_path / "1").iterdir())] == [
        path.read_bytes() for path in sorted((tmp_path / "2").iterdir())
    ]


TINY = {"rows": 4, "bottom": "1-9", "carries": 0, "level": "starter"}  # three fit


def test_a_tiny_supply_repeats_evenly_and_warns():
    with pytest.warns(UserWarning, match="only 3 different"):
        sheets = worksheets.generate(config(pyramids(count=2, **TINY), sheets=6))["sheets"]
    assert all(len(set(givens(sheet["problems"]))) == 2 for sheet in sheets)
    assert list(Counter(givens(each for sheet in sheets for each in sheet["problems"])).values()) == [4, 4, 4]


def test_with_no_count_a_tiny_supply_stops_short():
    assert len(set(givens(found := problems(pyramids(**TINY))))) == len(found) == 3


def test_an_example_is_none_of_the_problems():
    [sheet] = worksheets.generate(config(pyramids(example=True, **TINY)))["sheets"]
    assert (
        len({*givens(sheet["problems"]), str(sheet["sections"][0]["example"]["given"])})
        == len(sheet["problems"]) + 1
        == 3
    )


def test_sections_with_no_count_share_the_room():
    def counts(**top):
        [sheet] = worksheets.generate(
            config(pyramids(rows=4), pyramids(rows=4, count=2), pyramids(rows=4), **top)
        )["sheets"]
        return list(Counter(each["section"] for each in sheet["problems"]).values())

    assert counts() == [3, 2, 3]
    assert counts(pages=2) == [8, 2, 8]
