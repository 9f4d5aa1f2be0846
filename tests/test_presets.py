"""The presets that come with the package."""

import re
from contextlib import suppress

import pytest

import worksheets
from docs.make_presets import NOT_ON_PAPER, STANDARDS
from tests.support import Pages, cli, families_and_country, problems, settings_of
from worksheets.config.bundled import preset_file, presets
from worksheets.config.model import STRANDS, SectionSettings
from worksheets.core.grades import grade_name
from worksheets.core.levels import LEVELS
from worksheets.countries import country_named
from worksheets.page import pupil_booklet
from worksheets.page.context import PageContext
from worksheets.pipeline import document_for, make_job

# Language, paper, and the grades that have a full shelf.
COUNTRIES = {
    "japan": ("ja", "a4", range(1, 7)),
    "us": ("en", "letter", range(7)),
    "england": ("en", "a4", range(1, 7)),
    "germany": ("de", "a4", range(1, 5)),
}
ALL = presets()
SHEETS = [preset for preset in ALL if preset.sections]
GRADED = [preset for preset in ALL if preset.country]


def features(preset):
    """Its shelf, its layout, its families, and the settings that any sheet or section may have."""
    yield from ((preset.country, preset.grade), preset.data.get("layout"), *preset.data)
    for name, section in preset.sections:
        yield name
        yield from section.keys() & SectionSettings.model_fields.keys()


@pytest.mark.parametrize("preset", SHEETS, ids=lambda preset: preset.name)
@pytest.mark.sweep(preset=features)
def test_a_preset_fills_its_pages_on_the_usual_papers_with_no_warning(preset):
    settings = settings_of(preset)
    pages = Pages({"seed": 1} | settings)
    assert not pages.job.warnings
    assert len(pages.pupil) == int(settings.get("pages", 1)) * len(pages.job.sheets)
    pages.assert_well_made()
    if preset.language == "ja":
        assert pages.untaught() == []
    papers = [{"paper": "a4" if settings.get("paper") == "letter" else "letter"}]
    if preset.country == "japan":
        papers += [
            {"paper": "b5"},
            {"paper": "b4", "layout": {"extends": settings.get("layout"), "per_page": 2}},
        ]
    for paper in papers:
        job = make_job(document_for(settings | {"seed": 2} | paper))
        most = int(settings.get("pages", 1)) * len(job.sheets)
        assert len(list(pupil_booklet(job.sheets, PageContext(job.setup)).pages)) <= most, paper
        assert not job.warnings, paper


@pytest.mark.parametrize("grade", "k123456")
@pytest.mark.sweep
def test_each_us_grade_has_a_summer_book_in_which_nothing_repeats(grade):
    pages = Pages(
        {"seed": 1} | settings_of(next(each for each in ALL if each.name == f"us-{grade}-summer-book"))
    )
    pages.assert_well_made()
    assert 36 <= len(pages.pupil) <= 46 and not pages.job.warnings
    found = [
        (spec.family, spec.family.identity(each))
        for sheet in pages.job.sheets
        for spec, each in sheet.problems
    ]
    assert len(set(found)) == len(found)
    assert len({sheet.title for sheet in pages.job.sheets}) == len(pages.job.sheets)


@pytest.mark.parametrize("preset", GRADED, ids=lambda preset: preset.name)
def test_a_graded_preset_suits_its_name(preset):
    settings = settings_of(preset)
    language, paper, _ = COUNTRIES[preset.country]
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
    return 144 if re.search("tables|facts", preset.topic, re.IGNORECASE) and preset.strand != "data" else None


@pytest.mark.parametrize("preset", list(filter(promised_limit, GRADED)), ids=lambda preset: preset.name)
@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.sweep(preset=families_and_country)
def test_a_preset_keeps_its_promise_at_any_level(preset):
    settings, made = settings_of(preset), []
    section = {
        name: value for name, value in settings["sections"][0].items() if name not in ("mix", "secret")
    }
    for level in LEVELS:
        with suppress(worksheets.WorksheetError):
            sections = [section | {"level": level, "count": 6}]
            made += worksheets.generate(settings | {"seed": 1, "sections": sections})["sheets"][0]["problems"]
    numbers = [int(each) for problem in made for each in re.findall(r"\d+", str(problem["answer"]))]
    assert max(numbers) <= promised_limit(preset)


@pytest.mark.parametrize("country", COUNTRIES)
def test_every_grade_has_a_full_shelf(country):
    *_, grades = COUNTRIES[country]
    for grade in grades:
        found = [each for each in GRADED if (each.country, each.grade) == (country, grade)]
        lacking = set(STRANDS) - {each.strand for each in found}
        if not country_named(country).has_met("halves_and_quarters", grade):
            lacking.discard("fractions")
        if not country_named(country).has_met("picture_charts", grade):
            lacking.discard("data")
        assert len(found) >= 12 and not lacking, (grade, lacking)
        assert f"{country}-{grade_name(grade)}-review" in [each.name for each in found]


def test_the_presets_name_most_standards_and_no_unknown_one():
    named = {code for preset in ALL for code in preset.standards}
    assert len(named) >= 140 and named <= set(STANDARDS) - set(NOT_ON_PAPER)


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
        ("分度器", "japan-4-angle-measuring", "japan-4-rounding"),
        ("とけい", "japan-1-clock", "japan-4-expression-order"),
        ("brueche KÜRZEN", "germany-6-fraction-reducing", "germany-6-fraction-pictures"),
        ("long division", "us-6-long-division", "us-5-long-multiplication"),
    ],
)
def test_presets_are_found_by_words_in_their_language(words, has, lacks):
    shown = cli("list", "presets", "--topic", words).out
    assert f"{has} " in shown and f"{lacks} " not in shown


def test_a_short_section_does_not_always_have_the_same_kind_of_answer():
    section = {"topic": "angle", "task": "kind", "count": 1}
    made = (problems(section, seed=seed, grade=4)[0]["blanks"][0] for seed in range(12))
    assert len(set(made)) > 2
