"""What the key writes on the digit grid, read back row by row."""

from itertools import groupby

import pytest

from tests.support import Pages, config, inks, texts
from worksheets.puzzles import family


def key_rows(text, language):
    """Each row's digits and signs. Carries are smaller, and get rows of their own."""
    pages = Pages(config({"puzzle": "drill", "form": "column", "given": text}, language=language))
    pages.assert_well_made()
    [part] = pages.job.sheets[0].parts
    [problem], drill = part.problems, family("drill")
    figure = drill.figure(problem.puzzle, part.heading.options, pages.desk.style(drill), problem.answer)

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
        ("302 - 7", "ja", "2912 302 −7 295"),
        ("302 - 7", "de", "302 −7 11 295"),
        ("5 - 1.25", "en", "4910 5.00 −1.25 3.75"),
        ("47 * 6", "en", "4 47 ×6 282"),
        ("123 * 21", "en", "123 ×21 123 2460 2583"),
        ("123 * 21", "ja", "123 ×21 123 246 2583"),
        ("123 * 21", "de", "123·21 2460 123 2583"),
        ("1.2 * 0.4", "de", "1,2·0,4 0,48"),
        ("955 / 9", "en", "106R1 9955 9 55 54 1"),
        ("840 / 7", "ja", "120 7840 7 14 14 0"),
        ("840 / 7", "de", "840:7=120 7 14 14 0"),
        ("0.6 / 4", "en", "0.15 40.60 4 20 20 0"),
        ("8.16 / 2.4", "ja", "3.4 2.48.16 72 96 96 0"),
        ("6 / 0.2", "en", "30 0.26.0 6 0"),
    ],
)
def test_the_working_in_each_notation(text, language, rows):
    assert key_rows(text, language) == rows


@pytest.mark.parametrize("language", ["en", "ja", "de"])
@pytest.mark.parametrize(
    "options",
    [
        {"form": "column", "operation": "+-*/", "decimals": 2},
        {"form": "column", "operation": "*/", "decimals": 1, "right": "0.1-9.9"},
        {"form": "column", "remainder": "mixed", "left": "100-999", "right": "11-99"},
        {"form": "column", "operation": "+-*/", "blank": "any"},
        {"form": "grid", "operation": "*"},
        {"fractions": "unlike", "negatives": True, "operation": "+-*/", "blank": "any"},
    ],
    ids=str,
)
def test_each_form_fills_one_page(options, language):
    pages = Pages(config({"puzzle": "drill", **options}, language=language))
    pages.assert_well_made()
    assert len(pages.pupil) == 1
