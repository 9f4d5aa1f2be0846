"""The puzzles with the largest figures, on the paper that schools use."""

import pytest

from tests.support import Pages, config, families_and_country, settings_of
from worksheets.config.bundled import presets
from worksheets.families import family

NAMES = ("stairs", "chain", "necklace")
KINDS = [(name, task.name, level) for name in NAMES for task in family(name).tasks for level in task.levels]
PRESETS = [each for each in presets() if any(name in NAMES for name, _ in each.sections)]


@pytest.mark.parametrize(("name", "task", "level"), KINDS)
@pytest.mark.parametrize("paper", [{"paper": "b5"}, {"layout": "two-up"}], ids=["b5", "two-up"])
@pytest.mark.parametrize(("language", "grade"), [("en", 2), ("en", 5), ("ja", 1), ("ja", None), ("de", 4)])
@pytest.mark.sweep("name, task", "paper", "language, grade")
def test_every_task_fits_one_page(name, task, level, paper, language, grade):
    section = {"puzzle": name, "task": task, "level": level}
    pages = Pages(config(section, language=language, grade=grade, key="steps", **paper))
    pages.assert_well_made()
    assert len(pages.pupil) == 1


@pytest.mark.parametrize("preset", PRESETS, ids=lambda preset: preset.name)
@pytest.mark.sweep(preset=families_and_country)
def test_a_preset_keeps_its_pages_on_other_paper(preset):
    settings, papers = settings_of(preset), [{"paper": "a4"}, {"paper": "letter"}]
    if settings.get("country") == "japan":
        papers += [{"paper": "b5"}, {"paper": "b4", "layout": "two-up"}]
    for paper in papers:
        pages = Pages(settings | paper | {"seed": "1"})
        pages.assert_well_made()
        assert not pages.job.warnings and len(pages.pupil) == int(settings.get("pages", 1)), paper
