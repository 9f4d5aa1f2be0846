"""What the key writes on the digit grid, read back row by row."""

from itertools import groupby

import pytest

from tests.support import Pages, config, inks, texts
from worksheets.families import family


def key_rows(text, language, **options):
    """Each row's digits and signs. Carries are smaller, and get rows of their own."""
    pages = Pages(config({"puzzle": "drill", "form": "column", "given": text, **options}, language=language))
    pages.assert_well_made()
    [part] = pages.job.sheets[0].parts
    [problem], drill = part.problems, family("drill")
    figure = drill.figure(problem.puzzle, part.section.options, pages.context.style(drill), problem.answer)

    def row(ink):
        return round(ink.shape.y + 0.4 * (ink.shape.text in ".,"), 1)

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
        ("302 - 7", "ja", "2910 302 −7 295"),
        ("302 - 7", "de", "302 −7 11 295"),
        ("5 - 1.25", "en", "4910 5.00 −1.25 3.75"),
        ("47 * 6", "en", "4 47 ×6 282"),
        ("123 * 21", "en", "123 ×21 123 2460 2583"),
        ("123 * 21", "ja", "123 ×21 123 246 2583"),
        ("123 * 21", "de", "123·21 2460 123 2583"),
        ("12 * 30", "ja", "12 ×30 00 36 360"),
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
