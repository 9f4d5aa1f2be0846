"""The docs and samples are true of today's code."""

import re
import shlex

import pytest
from PIL import Image

from docs import make_options, make_presets
from samples import make as samples
from tests.support import ROOT, cli
from worksheets.families import family_names
from worksheets.render.png import page_count, render_png
from worksheets.topics.story.library import stories

PAGES = sorted([*ROOT.glob("README*.md"), *(ROOT / "docs").rglob("*.md"), ROOT / "samples/README.md"])
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda path: path.relative_to(ROOT).as_posix())
BLOCK = re.compile(r"^```(yaml|console|python|csv)\n(.*?)^```", re.DOTALL | re.MULTILINE)


@each_page
def test_every_example_runs(page, tmp_path, monkeypatch):
    """In the order of the page. A block that begins `# NAME` is saved under that name."""
    monkeypatch.chdir(tmp_path)
    for kind, text in BLOCK.findall(page.read_text(encoding="utf-8")):
        if kind == "python":
            exec(text, {})
            continue
        commands = (
            [shlex.split(line, comments=True)[1:] for line in text.splitlines()] if kind == "console" else []
        )
        if kind != "console":
            named = re.match(r"# (\S+\.(?:yaml|csv))\n", text)
            path = tmp_path / (named[1] if named else "example.yaml")
            path.write_text(text, encoding="utf-8")
            if re.search("^stories:", text, re.MULTILINE):
                (folder := tmp_path / f"stories-{len(text)}").mkdir()
                path.rename(folder / path.name)
                assert stories(folder)
            elif kind == "yaml":
                commands = [
                    ["check", path]
                    if re.search("^(sections|days):", text, re.MULTILINE)
                    else ["check", "pyramid-mix", "--layout", path]
                ]
        for command in commands:
            run = cli(*command)
            assert run.status == 0, (command, run.err)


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


@pytest.mark.parametrize("name", samples.SAMPLES)
def test_the_gallery_is_current(name):
    """Pages are compared as pictures, since another version of zlib gives other bytes."""
    stored = [(samples.HERE / f"{name}{ending}").read_bytes() for ending in (".pdf", "-answers.pdf")]
    for old, new in zip(stored, samples.build(name), strict=True):
        old_pages, new_pages = (
            [render_png(pdf, n, 60) for n in range(page_count(pdf))] for pdf in (old, new)
        )
        is_same = old_pages == new_pages
        assert is_same, "run samples/make.py"
    with Image.open(samples.HERE / f"{name}.png") as picture:
        assert picture.info["Comment"] == samples.digest(*stored)


def test_the_gallery_shows_every_family_and_stays_small():
    assert all(any(name.startswith(family) for name in samples.SAMPLES) for family in family_names())
    assert (samples.HERE / "README.md").read_text(encoding="utf-8") == samples.index()
    assert sum(path.stat().st_size for path in samples.HERE.iterdir()) < 8_000_000
