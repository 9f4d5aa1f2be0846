"""How large a pyramid's numbers get by default."""

import pytest

from tests.support import problems


def tops(grade, **section):
    return [each["answer"]["cells"][0][0] for each in problems({"puzzle": "pyramid", **section}, grade=grade)]


@pytest.mark.parametrize("grade", [3, 6])
def test_mental_pyramids_stay_small_enough_for_the_head(grade):
    assert max(tops(grade, task="mental", level="medium")) <= 100 < max(tops(grade, level="medium"))


def test_max_lifts_a_mental_pyramid():
    assert max(tops(3, task="mental", level="medium", max=500)) > 100


@pytest.mark.parametrize("grade", [None, 3])
@pytest.mark.parametrize("seed", range(3))
def test_look_alike_sheets_rise_in_their_numbers(grade, seed):
    found = problems({"puzzle": "pyramid", "count": 9}, levels=["easy", "medium"], grade=grade, seed=seed)
    easy, medium = ([each["answer"]["cells"][0][0] for each in found[at : at + 9]] for at in (0, 9))
    assert max(easy) < max(medium) and sum(easy) < sum(medium)
