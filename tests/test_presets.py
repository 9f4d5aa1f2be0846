"""The presets that come with the package."""

import re
from contextlib import suppress

import pytest
import yaml

import worksheets
from tests.support import Pages, cli
from worksheets.config.bundled import preset_file, presets
from worksheets.core.grades import grade_name
from worksheets.core.levels import LEVELS

# Language, paper, the last grade, and the fewest presets for each grade.
COUNTRIES = {
    "japan": ("ja", "a4", 6, 3),
    "us": ("en", "letter", 6, 3),
    "england": ("en", "a4", 6, 2),
    "germany": ("de", "a4", 4, 2),
}
ALL = presets()
GRADED = [preset for preset in ALL if preset.country]


def settings_of(preset):
    return yaml.load(preset_file(preset.name).read_text(encoding="utf-8"), yaml.BaseLoader)


@pytest.mark.parametrize("preset", ALL, ids=lambda preset: preset.name)
def test_a_preset_fills_its_pages_with_no_warning(preset):
    settings = settings_of(preset)
    pages = Pages({"seed": 1} | settings)
    assert not pages.job.warnings
    assert len(pages.pupil) == int(settings.get("pages", 1)) * len(pages.job.sheets)
    pages.assert_well_made()
    if preset.language == "ja":
        assert pages.untaught() == []


@pytest.mark.parametrize("preset", ALL, ids=lambda preset: preset.name)
def test_a_preset_fits_the_other_usual_papers(preset):
    settings = settings_of(preset)
    papers = [{"paper": "a4" if settings.get("paper") == "letter" else "letter"}]
    if preset.country == "japan":
        papers += [{"paper": "b5"}, {"paper": "b4", "layout": "two-up"}]
    for paper in papers:
        pages = Pages(settings | {"seed": 2} | paper)
        assert len(pages.pupil) <= int(settings.get("pages", 1)) * len(pages.job.sheets), paper
        assert not pages.job.warnings, paper


@pytest.mark.parametrize("preset", GRADED, ids=lambda preset: preset.name)
def test_a_graded_preset_suits_its_name(preset):
    settings = settings_of(preset)
    language, paper, _, _ = COUNTRIES[preset.country]
    assert preset.name.startswith(f"{preset.country}-{grade_name(preset.grade)}-")
    assert (settings.get("language"), settings.get("paper", "a4")) == (language, paper)
    assert preset_file(preset.name).parent.name == preset.country
    assert preset.strand and all(each[0] == grade_name(preset.grade).upper() for each in preset.standards)
    assert preset.title and "seed" not in settings
    assert preset_file(preset.name).read_text(encoding="utf-8").startswith(f"# {preset.topic}\n")


def promised_limit(preset):
    """The largest number that a preset's topic allows."""
    if found := re.search(r"(?:within|to) ([\d,]+)$", preset.topic):
        return int(found[1].replace(",", ""))
    return 144 if re.search("tables|facts", preset.topic, re.IGNORECASE) else None


@pytest.mark.parametrize("preset", list(filter(promised_limit, GRADED)), ids=lambda preset: preset.name)
@pytest.mark.filterwarnings("ignore::UserWarning")
def test_a_preset_keeps_its_promise_at_any_level(preset):
    settings, made = settings_of(preset), []
    section = {name: value for name, value in settings["sections"][0].items() if name != "mix"}
    for level in LEVELS:
        with suppress(worksheets.WorksheetError):
            sections = [section | {"level": level, "count": 6}]
            made += worksheets.generate(settings | {"seed": 1, "sections": sections})["sheets"][0]["problems"]
    numbers = [int(each) for problem in made for each in re.findall(r"\d+", str(problem["answer"]))]
    assert max(numbers) <= promised_limit(preset)


@pytest.mark.parametrize("country", COUNTRIES)
def test_every_grade_has_drills_and_a_puzzle(country):
    *_, last_grade, fewest = COUNTRIES[country]
    for grade in range(1, last_grade + 1):
        found = [each for each in GRADED if (each.country, each.grade) == (country, grade)]
        kinds = {settings_of(each)["sections"][0]["puzzle"] for each in found}
        puzzles = kinds & {"pyramid", "magic", "necklace", "stairs", "chain"}
        assert len(found) >= fewest and "drill" in kinds and puzzles, grade


@pytest.mark.parametrize(
    ("flags", "has", "lacks"),
    [
        (["--strand", "measures"], "japan-1-clock", "us-3-rounding"),
        (["--standard", "3.nbt"], "us-3-rounding", "us-4-rounding"),
        (["--standard", "3.MD.A.1"], "us-3-elapsed-time", "us-3-rounding"),
    ],
)
def test_presets_are_listed_by_strand_and_standard(flags, has, lacks):
    shown = cli("list", "presets", *flags).out
    assert has in shown and lacks not in shown


@pytest.mark.parametrize(
    ("words", "has", "lacks"),
    [
        ("筆算", "japan-2-column-addition", "japan-2-times-tables"),
        ("ひっさん", "japan-4-long-division", "japan-4-rounding"),
        ("足し算", "japan-1-addition-to-10", "japan-1-subtraction-to-10"),
        ("とけい", "japan-1-clock", "japan-4-expression-order"),
        ("brueche KÜRZEN", "germany-6-fraction-reducing", "germany-6-fraction-pictures"),
        ("long division", "us-6-long-division", "us-5-long-multiplication"),
    ],
)
def test_presets_are_found_by_words_in_their_language(words, has, lacks):
    shown = cli("list", "presets", "--topic", words).out
    assert f"{has} " in shown and f"{lacks} " not in shown
