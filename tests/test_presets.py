"""The presets that come with the package."""

from collections import Counter

import pytest
import yaml

from tests.support import Pages
from worksheets.config.bundled import PRESETS, presets
from worksheets.words.japanese import untaught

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
    return yaml.load((PRESETS / f"{preset.name}.yaml").read_text(encoding="utf-8"), yaml.BaseLoader)


@pytest.mark.parametrize("seed", ["1", "2"])
@pytest.mark.parametrize("preset", ALL, ids=lambda preset: preset.name)
def test_a_preset_fills_its_pages_with_no_warning(preset, seed):
    settings = settings_of(preset)
    pages = Pages({"seed": seed} | settings)
    assert not pages.job.warnings
    assert len(pages.pupil) == int(settings.get("pages", 1)) * len(pages.job.sheets)
    pages.assert_well_made()
    if preset.language == "ja":
        assert untaught(pages.text() + (preset.title or ""), preset.grade) == []


@pytest.mark.parametrize("preset", GRADED, ids=lambda preset: preset.name)
def test_a_graded_preset_suits_its_name(preset):
    settings = settings_of(preset)
    language, paper, _, _ = COUNTRIES[preset.country]
    assert preset.name.startswith(f"{preset.country}-{preset.grade}-")
    assert (preset.language, settings.get("paper", "a4")) == (language, paper)
    assert preset.title and "seed" not in settings
    assert (PRESETS / f"{preset.name}.yaml").read_text(encoding="utf-8").startswith(f"# {preset.topic}\n")


@pytest.mark.parametrize("country", COUNTRIES)
def test_every_grade_has_drills_and_a_puzzle(country):
    *_, last_grade, fewest = COUNTRIES[country]
    for grade in range(1, last_grade + 1):
        found = [each for each in GRADED if (each.country, each.grade) == (country, grade)]
        kinds = Counter(settings_of(each)["sections"][0]["puzzle"] == "drill" for each in found)
        assert len(found) >= fewest and kinds[True] and kinds[False], grade
