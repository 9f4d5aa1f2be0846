"""Generated and typed problems, against plain search."""

import json

import pytest

import worksheets
from tests.puzzles.necklace import brute
from tests.support import cli, config, problems, refused


def section(**settings):
    return {"puzzle": "necklace", **settings}


def ring_of(problem):
    answer = problem["answer"]
    return brute.same_ring(answer.get("beads") or answer["rings"][0])


@pytest.mark.parametrize(
    ("settings", "size", "count"),
    [
        ({"level": "starter"}, 4, 4),
        ({"level": "easy"}, 5, 6),
        ({"level": "starter", "beads": 7, "totals": 3}, 7, 3),
        ({"level": "easy", "beads": 3}, 3, 6),
        ({"level": "starter", "totals": 9}, 6, 9),
        ({"level": "easy", "beads": 10, "totals": 9}, 10, 9),
    ],
)
def test_only_one_run_makes_each_total(settings, size, count):
    for problem in problems(section(count=30, **settings)):
        given, answer = problem["given"], problem["answer"]
        runs = brute.runs(given["beads"])
        assert (len(given["beads"]), len(set(given["totals"])), given["numbers"]) == (size, count, None)
        for total, run in zip(given["totals"], answer["runs"], strict=True):
            assert [each for each in runs if runs[each] == total] == [tuple(run)]
        longest = max(length for _, length in answer["runs"])
        assert problem["measures"] == {"longest": longest}
        assert (longest <= 2) == (settings["level"] == "starter")


@pytest.mark.parametrize(("beads", "most"), [(None, 20), (3, 14), (7, 50), (10, 98)])
def test_missing_totals_are_those_that_no_run_makes(beads, most):
    found = problems(section(level="medium", count=30, beads=beads))
    assert len({brute.same_ring(problem["given"]["beads"]) for problem in found}) == 30
    for problem in found:
        ring = problem["given"]["beads"]
        assert sum(ring) <= most
        assert problem["given"]["totals"] == list(range(1, sum(ring) + 1))
        made = set(brute.runs(ring).values())
        assert (
            problem["answer"]["totals"] == [total for total in range(1, sum(ring)) if total not in made] != []
        )


@pytest.mark.parametrize(
    ("settings", "blanks"),
    [({"count": 60}, 2), ({"count": 15, "blanks": 3}, 3), ({"count": 8, "beads": 8}, 2), ({"beads": 3}, 1)],
)
def test_a_ring_to_complete_has_one_filling(settings, blanks):
    for problem in problems(section(level="hard", **settings)):
        beads = problem["given"]["beads"]
        assert beads.count(None) == blanks
        assert brute.fillings(beads) == [problem["answer"]["beads"]]


@pytest.mark.parametrize(("beads", "count"), [(None, 7), (3, 2), (4, 3), (6, 6)])
def test_the_key_to_arrange_lists_every_ring(beads, count):
    for problem in problems(section(level="expert", beads=beads, count=count)):
        size, numbers = len(problem["given"]["beads"]), problem["given"]["numbers"]
        expected = [list(ring) for ring in brute.perfect_rings(size) if numbers in (None, sorted(ring))]
        assert problem["answer"] == {"rings": expected}


@pytest.mark.parametrize("seed", range(5))
def test_a_ring_comes_once_on_a_sheet_while_others_remain(seed):
    assert len(set(map(ring_of, problems(section(level="hard", count=8), seed=seed)))) == 8
    found = problems(section(mix={"hard": 7, "expert": 1}), seed=seed)
    assert len(set(map(ring_of, found))) == 8
    assert found[-1]["given"] == {"beads": [None] * 5, "totals": list(range(1, 22)), "numbers": None}


@pytest.mark.parametrize("task", ["complete", "arrange"])
def test_the_example_of_a_perfect_ring_has_three_beads(task):
    record = worksheets.generate(config(section(task=task, beads=6, example=True)))
    assert len(record["sheets"][0]["sections"][0]["example"]["given"]["beads"]) == 3


@pytest.mark.parametrize("level", ["starter", "easy", "medium", "hard", "expert"])
def test_largest_holds_for_beads_that_are_read_or_written(level):
    for problem in problems(section(level=level, largest=7, count=2)):
        answer = problem["answer"]
        rings = answer.get("rings") or [answer.get("beads") or problem["given"]["beads"]]
        assert max(map(max, rings)) <= 7


def test_totals_for_grade_one_stay_within_twenty():
    assert all(max(problem["given"]["totals"]) <= 20 for problem in problems(section(count=30), grade=1))


def test_options_imply_their_task():
    assert {problem["task"] for problem in problems(section(blanks=1))} == {"complete"}
    [problem] = problems(section(listed=True))
    assert problem["given"]["numbers"] == [1, 2, 3, 5, 10]


def test_a_tiny_supply_is_counted_when_it_repeats():
    with pytest.warns(UserWarning, match="only 8 different problems"):
        worksheets.generate(config(section(task="complete", beads=4, count=9)))


def test_own_puzzles_keep_their_order_and_are_graded():
    found = problems(section(given=["2 2 5 9; 4", "2 5 3 9; 17", "2 5 3 9", "1 7 _ _ _ _", "_ _ _ _"]))
    assert [problem["level"] for problem in found] == ["starter", "easy", "medium", "hard", "expert"]
    assert found[3]["answer"] == {"beads": [1, 7, 3, 2, 4, 14]}
    assert found[4]["answer"] == {"rings": [[1, 2, 6, 4], [1, 3, 2, 7]]}


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"task": "arrange", "beads": 7}, "no perfect ring has 7 beads: their 43 runs"),
        ({"level": "hard", "beads": 7}, "no perfect ring has 7 beads"),
        ({"given": "_ _ _ _ _ _ _"}, "no perfect ring has 7 beads"),
        ({"given": "1 2 _ _ 4 8 9"}, "no perfect ring has 7 beads"),
        ({"level": "hard", "beads": 5, "largest": 9}, "a bead of 10 or more"),
        ({"task": "arrange", "beads": 8}, "3 to 6 beads"),
        ({"beads": 12}, "3 to 10 beads"),
        ({"beads": 16}, "limits are 1 to 15"),
        ({"largest": 3, "beads": 4}, "different beads"),
        ({"beads": 4, "blanks": 3}, "mirror image"),
        ({"level": "starter", "totals": 9, "beads": 4}, "at most 8 totals"),
        ({"level": "easy", "largest": 3}, "no problem fits"),
        ({"level": "expert", "beads": 4, "largest": 6, "listed": False}, "no problem fits"),
        ({"given": "1 _ 6 _"}, "2 ways"),
        ({"given": "1 2 3 _ _"}, "make 3 twice"),
        ({"given": "1 9 _ _"}, "no ring with these beads"),
        ({"given": "_ _ _ _; 1 2 3 4"}, "totals 13"),
        ({"given": "1 2 3 9; 3"}, "more than one run"),
        ({"given": "2 5 3 9; 4"}, "no run of neighbours makes 4"),
        ({"given": "1 2 4"}, "none to find"),
        ({"given": "50 60 70"}, "ends at 100"),
        ({"given": "1 2 400; 3"}, "up to 99"),
        ({"given": "1 3 _ _ 5", "largest": 9}, "`largest`"),
    ],
)
def test_what_cannot_be_made_is_explained(settings, message):
    assert message in refused(section(**settings))


@pytest.mark.parametrize(
    "damage", [{"beads": []}, {"beads": [1, 2, -4]}, {"beads": [10**12] * 4}, {"totals": []}, {"numbers": []}]
)
@pytest.mark.parametrize("task", ["totals", "missing", "complete", "arrange"])
def test_a_damaged_record_is_refused(task, damage, tmp_path):
    record = worksheets.generate(config(section(task=task, count=1)))
    record["sheets"][0]["problems"][0]["given"] |= damage
    path = tmp_path / "damaged.json"
    path.write_text(json.dumps(record), encoding="utf-8")
    run = cli("reprint", path, "-o", tmp_path)
    assert run.status == 1
    assert "problem 1 of sheet 1" in run.err
