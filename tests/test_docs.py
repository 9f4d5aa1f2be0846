"""The docs and samples are true of today's code."""

import re

import pytest

from docs import make_options, make_pictures, make_presets, make_screenshots
from docs.examples import blocks, commands, saved
from samples import make as samples
from samples.pictures import is_made_from, look_alike
from tests.support import ROOT, cli
from worksheets.families import family_names
from worksheets.topics.story.library import stories

PAGES = sorted([*ROOT.glob("README*.md"), *(ROOT / "docs").rglob("*.md"), ROOT / "samples/README.md"])
HOW_TO = sorted(make_pictures.HOW_TO.glob("*.md"))
READMES = [(ROOT / name).read_text(encoding="utf-8") for name in ("README.md", "README.ja.md")]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda path: path.relative_to(ROOT).as_posix())


def run(*arguments):
    result = cli(*arguments)
    assert result.status == 0, (arguments, result.err)


def run_with_no_warning(*arguments):
    result = cli(*arguments)
    assert result.status == 0 and "warning" not in result.err.lower(), (arguments, result.err)


@each_page
def test_every_example_runs(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for kind, text in blocks(page):
        if kind == "python":
            exec(text, {})
        elif kind == "console":
            for arguments in commands(text):
                run(*arguments)
        elif re.search("^stories:", text, re.MULTILINE):
            (folder := tmp_path / f"stories-{len(text)}").mkdir()
            saved(text).rename(folder / "own.yaml")
            assert stories(folder)
        elif re.search("^(sections|days):", text, re.MULTILINE):
            run("check", saved(text))
        elif kind == "yaml":
            run("check", "pyramid-mix", "--layout", saved(text))
        else:
            saved(text)


@each_page
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\(([^)#:]*)(?:#([^)]*))?\)", page.read_text(encoding="utf-8")):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            section_specs = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [
                re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in section_specs
            ]


def test_the_option_reference_is_current():
    assert make_options.PAGE.read_text(encoding="utf-8") == make_options.reference(), (
        "run docs/make_options.py"
    )


def test_the_list_of_presets_is_current():
    assert make_presets.PAGE.read_text(encoding="utf-8") == make_presets.reference(), (
        "run docs/make_presets.py"
    )


@pytest.mark.parametrize("page", HOW_TO, ids=lambda path: path.stem)
def test_a_how_to_page_has_a_config_and_a_small_picture_and_is_in_both_readmes(page):
    assert any(kind == "yaml" for kind, _ in blocks(page))
    pictures = re.findall(r"\]\((pictures/\S+?\.png)\)", page.read_text(encoding="utf-8"))
    assert pictures and all((page.parent / each).stat().st_size < 100_000 for each in pictures)
    assert all(f"(docs/how-to/{page.name})" in readme for readme in READMES)


@pytest.mark.parametrize("name", make_pictures.PICTURES)
def test_a_how_to_picture_shows_what_its_page_makes(name):
    is_current = make_pictures.is_current(name, make_pictures.build(name, run_with_no_warning))
    assert is_current, "run python -m docs.make_pictures"


def test_the_screenshot_shows_the_config_on_its_page():
    is_current = is_made_from(make_screenshots.EDITING, [make_screenshots.config()])
    assert is_current, "run python -m docs.make_screenshots worksheets.html"


def test_the_readmes_have_the_same_sections_commands_and_links():
    for pattern in (r"^#+ ", r"^(?:python3|py) -m .*", r"\]\(((?:docs|samples)/.*?)\)"):
        english, japanese = (re.findall(pattern, readme, re.MULTILINE) for readme in READMES)
        assert english and english == japanese


@pytest.mark.parametrize("name", samples.SAMPLES)
@pytest.mark.sweep
def test_the_gallery_is_current(name):
    pdfs, families = samples.build(name, run)
    is_same = all(map(look_alike, samples.stored(name), pdfs))
    assert is_same, "run python -m samples.make"
    assert is_made_from(samples.HERE / f"{name}.png", samples.stored(name))
    assert name.removesuffix("-mix") in families or name == "puzzle-club"


def test_the_gallery_shows_every_family_and_stays_small():
    assert {name.removesuffix("-mix") for name in samples.SAMPLES} >= set(family_names())
    assert (samples.HERE / "README.md").read_text(encoding="utf-8") == samples.index()
    assert is_made_from(samples.OVERVIEW, samples.overview_sheets())
    assert sum(path.stat().st_size for path in samples.HERE.iterdir()) < 8_000_000
