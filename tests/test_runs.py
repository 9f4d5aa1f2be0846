from hypothesis import given
from hypothesis.strategies import integers

from worksheets.core.runs import count_while, size_of, within

SMALL = integers(-40, 40)


@given(SMALL, SMALL, integers(1, 7), SMALL, SMALL)
def test_a_range_is_counted_and_cut_as_its_list_is(start, stop, step, low, high):
    values = range(start, stop, step)
    expected = [each for each in values if low <= each <= high]
    assert list(within(values, low, high)) == within(list(values), low, high) == expected
    assert size_of(values) == size_of(list(values)) == len(values)
    assert count_while(values, lambda each: each < low) == sum(each < low for each in values)


def test_a_range_may_be_longer_than_a_machine_word():
    assert size_of(within(range(0, 10**30, 5), 1, 10**25)) == 2 * 10**24
