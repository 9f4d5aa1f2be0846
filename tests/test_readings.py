import pytest

from worksheets.countries import country_named
from worksheets.drawing.figures import LABEL
from worksheets.drawing.ruby import with_ruby
from worksheets.drawing.style import Style
from worksheets.drawing.wrapping import wrap

RANGE = with_ruby("範囲", "はんいはんいはんい")


def style_at(scale):
    return Style(country_named("japan"), 6, 180, str, lambda text, _: len(text), scale=scale)


@pytest.mark.parametrize("scale", [0.7, 1, 1.4])
def test_a_reading_prints_at_seven_points_or_more(scale):
    _, reading = style_at(scale).lines([RANGE]).shapes[0].figure.shapes
    assert reading.size * min(1, scale) == pytest.approx(7)


@pytest.mark.parametrize("line", [RANGE, "その" * 5 + RANGE, RANGE + "です" * 5])
def test_a_figure_holds_a_reading_that_is_wider_than_its_word(line):
    style = style_at(0.7)
    figure = style.lines([line])
    reading = next(each for each in figure.shapes[0].figure.shapes if each.text.startswith("はんい"))
    half = style.width(reading.text, reading.size) / 2
    assert half - 0.01 <= reading.x <= figure.width - half + 0.01
    assert figure.width == pytest.approx(max(2 * half, style.width(line, LABEL)))


@pytest.mark.parametrize("count", ["x人", "5人"])
def test_a_letter_keeps_its_counter_as_a_digit_does(count):
    for width in range(6, 12):
        assert any(count in line for line in wrap(f"子どもが全部で{count}います。", width, len))
