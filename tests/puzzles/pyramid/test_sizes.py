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
