"""What the key writes on the digit grid, read back row by row."""

from itertools import groupby

import pytest

from tests.support import Pages, config, drawn, inks, refused, texts
from worksheets.drawing.figures import Circle, Line
from worksheets.families import family

PLACES = {"en": {"paper": "letter"}, "england": {}, "ja": {"language": "ja"}, "de": {"language": "de"}}


def key_rows(text, place, **options):
    """Each row's digits and signs. Carries are smaller, and get rows of their own."""
    pages = Pages(config({"puzzle": "drill", "form": "column", "given": text, **options}, **PLACES[place]))
    pages.assert_well_made()
    [part] = pages.job.sheets[0].parts
    [problem], drill = part.problems, family("drill")
    figure = drill.figure(problem.puzzle, part.section.options, pages.context.style(drill), problem.answer)

    def row(ink):
        return round(ink.shape.y, 1)

    ordered = sorted(
        texts(inks(figure, pages.job.setup.layout.fonts)), key=lambda ink: (row(ink), ink.shape.x)
    )
    return " ".join("".join(ink.shape.text for ink in found) for _, found in groupby(ordered, row))


@pytest.mark.parametrize(
    ("text", "language", "rows"),
    [
        ("478 + 56", "en", "11 478 +56 534"),
        ("478 + 56", "de", "478 +56 11 534"),
        ("9 + 8 + 7", "ja", "2 9 8 +7 24"),
        ("302 - 7", "en", "2912 302 −7 295"),
        ("302 - 7", "ja", "9 2 1010 302 −7 295"),
        ("302 - 7", "de", "2912 302 −7 295"),
        ("931 - 148", "ja", "10 8 210 931 −148 783"),
        ("931 - 148", "england", "812 1 931 −148 783"),
        ("_ - 148 = 783", "en", "81211 931 −148 783"),
        ("931 - _ = 783", "en", "81211 931 −148 783"),
        ("478 + 56", "england", "478 +56 534 11"),
        ("47 * 6", "england", "47 ×6 282 4"),
        ("86 * 57", "en", "3 4 86 ×57 602 4300 4902"),
        ("86 * 57", "england", "86 ×57 602 4 4300 3 4902"),
        ("380 * 50", "ja", "380 ×50 4 19000"),
        ("123 * 201", "ja", "123 ×201 123 246 24723"),
        ("955 / 9", "england", "106r1 9955 9 05 0 55 54 1"),
        ("13.5 / 4 = _ R _", "en", "3R1.5 413.5 12 1.5"),
        ("2.5 / 0.7 = _ R _", "en", "3R0.4 0.72.5 21 0.4"),
        ("5 - 1.25", "en", "4910 5.00 −1.25 3.75"),
        ("47 * 6", "en", "4 47 ×6 282"),
        ("123 * 21", "en", "123 ×21 123 2460 2583"),
        ("123 * 21", "ja", "123 ×21 123 246 2583"),
        ("123 * 21", "de", "123·21 2460 123 2583"),
        ("12 * 30", "ja", "12 ×30 360"),
        ("1.2 * 0.4", "de", "1,2·0,4 0,48"),
        ("955 / 9", "en", "106R1 9955 9 05 0 55 54 1"),
        ("840 / 7", "ja", "120 7840 7 14 14 0"),
        ("840 / 7", "de", "840:7=120 7 14 14 00 0 0"),
        ("0.6 / 4", "en", "0.15 40.60 4 20 20 0"),
        ("8.16 / 2.4", "ja", "3.4 2.48.16 72 96 96 0"),
        ("6 / 0.2", "en", "30 0.26.0 6 00 0 0"),
    ],
)
def test_the_working_in_each_notation(text, language, rows):
    assert key_rows(text, language) == rows


@pytest.mark.parametrize(
    ("text", "place", "options", "rows"),
    [
        ("302 - 7", "de", {"subtraction_method": "add-on"}, "302 −7 11 295"),
        ("302 - 7", "en", {"subtraction_method": "add-on"}, "302 −7 11 295"),
        ("478 + 56", "england", {"carry_position": "above"}, "11 478 +56 534"),
        ("478 + 56", "ja", {"carry_position": "below"}, "478 +56 534 11"),
        ("47 * 6", "de", {"carry_position": "below"}, "47·6 282 4"),
        ("2 / 3", "en", {"round_to": "0.1"}, "0.66→0.7 32.00 18 20 18 2"),
    ],
)
def test_options_choose_the_method(text, place, options, rows):
    assert key_rows(text, place, **options) == rows


@pytest.mark.parametrize(
    "options",
    [{"carry_position": "below", "form": "line"}, {"subtraction_method": "add-on", "operation": "+"}],
)
def test_a_method_that_would_not_show_is_refused(options):
    assert "does not go with" in refused({"puzzle": "drill", **options})


def test_a_carry_among_the_digits_of_a_product_has_a_ring():
    [(_, _, key)] = drawn({"puzzle": "drill", "form": "column", "given": "386 * 57"}, language="ja")
    small = [ink.shape[:2] for ink in texts(key) if ink.shape.size < 12]
    assert len(small) == 4 and small == [ink.shape[:2] for ink in key if isinstance(ink.shape, Circle)]


@pytest.mark.parametrize("given", ["1.25 + 3.5", "1.2 * 3.4", "8.16 / 2.4"])
def test_the_grid_is_grey_and_no_point_is_on_it(given):
    [(_, _, key)] = drawn({"puzzle": "drill", "form": "column", "given": given})
    upright = [ink for ink in key if isinstance(ink.shape, Line) and ink.left == ink.right]
    assert upright and {ink.shape.role for ink in upright} == {"guide"}
    assert not any(ink.shape.weight for ink in key if ink.shape.role == "blank")
    points = [ink.shape.x for ink in texts(key) if ink.shape.text == "."]
    assert min(abs(x - line.left) for x in points for line in upright) > 0.7


@pytest.mark.parametrize(
    ("text", "rows"),
    [("8187 / 7", "1169R4 146 78187"), ("3078 / 3", "1026 1 33078"), ("1.2 / 8", "0.15 14 81.20")],
)
def test_short_division_carries_each_remainder_to_the_next_digit(text, rows):
    assert key_rows(text, "en", short_division=True) == rows


def test_short_division_is_by_one_digit_in_columns():
    [part] = Pages(config({"puzzle": "drill", "short_division": True}, grade=6)).job.sheets[0].parts
    assert {(each.given.form, each.given.operations) for each in part.problems} == {("column", ("/",))}
    assert max(each.given.shown[1] for each in part.problems) <= 9


def test_a_division_beside_long_sums_is_no_larger_than_alone():
    def size(*given):
        pages = Pages(config({"puzzle": "drill", "form": "column", "given": list(given)}))
        [part], drill = pages.job.sheets[0].parts, family("drill")
        return drill.figure(part.problems[0].puzzle, part.section.options, pages.context.style(drill)).size

    assert size("938 / 2", "45678 + 12345") == size("938 / 2")


@pytest.mark.parametrize("seed", range(4))
def test_an_example_in_columns_has_a_carry(seed):
    pages = Pages(config({"puzzle": "drill", "form": "column", "example": True}, seed=str(seed)))
    assert pages.job.sheets[0].parts[0].section.example.measures["carries"] > 0


@pytest.mark.parametrize("language", ["en", "ja", "de"])
@pytest.mark.parametrize(
    "options",
    [
        {"form": "column", "operation": "+-*/", "decimals": 2},
        {"form": "column", "operation": "*/", "decimals": 1, "right": "0.1-9.9"},
        {"form": "column", "remainder": "mixed", "left": "100-999", "right": "11-99"},
        {"form": "column", "operation": "+-*/", "blank": "any"},
        {"short_division": True, "remainder": "mixed", "left": "100-999", "right": "11-25"},
        {"form": "grid", "operation": "*"},
        {"fractions": "unlike", "negatives": True, "operation": "+-*/", "blank": "any"},
    ],
    ids=str,
)
def test_each_form_fills_one_page(options, language):
    pages = Pages(config({"puzzle": "drill", **options}, language=language))
    pages.assert_well_made()
    assert len(pages.pupil) == 1
