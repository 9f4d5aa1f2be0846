import gc

import pytest

import worksheets
from tests.support import config
from worksheets.generator.supply import Supply


def supplies():
    gc.collect()
    return sum(type(each) is Supply for each in gc.get_objects())


@pytest.mark.parametrize("top", [{}, {"levels": ["easy", "medium"], "same_answers": True}])
def test_a_finished_build_keeps_none_of_its_problems(top):
    before = supplies()
    worksheets.generate(config({"puzzle": "pyramid"}, **top))
    assert supplies() <= before
