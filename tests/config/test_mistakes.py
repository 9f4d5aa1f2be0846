"""A mistake gets its place, cause and remedy, and nothing is written."""

import pytest

import worksheets
from tests.support import INPUTS, cli, config, refused
from worksheets.config.layout import Layout
from worksheets.config.model import Config, SectionSettings
from worksheets.families import families

SECTION = "sections:\n  - puzzle: pyramid\n    count: 4\n"


@pytest.mark.parametrize("command", ["build", "check"])
@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("misspelt-key", [":6: ", "`subtractions`"]),
        ("duplicate-key", [":7: ", "`rows` is also on line 5"]),
        ("unknown-puzzle", [":4: ", "Did you mean `pyramid`"]),
        ("reversed-bound", [":6: ", "Write 1-9"]),
        ("too-many-blanks", [":7: ", "4 rows allow at most 6 blanks"]),
        ("nothing-fits", [":8: ", "Loosen", "carries"]),
        ("own-several-answers", [":5: ", "more than one answer", "row 3, cell 3"]),
        ("own-no-answer", [":5: ", "9 (row 2, cell 1), 4 (row 3, cell 1), 4 (row 3, cell 2) clash"]),
        ("two-mistakes", [":1: ", ":6: "]),
        ("unprintable", [":1: ", "🦊", "font:"]),
        ("missing-roster", [":1: ", str(INPUTS / "mistakes" / "nowhere.csv")]),
        ("too-large", [":1: ", "20,000"]),
        ("empty", ["worksheets init"]),
    ],
)
def test_each_mistake_file(name, expected, command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run = cli(command, INPUTS / "mistakes" / f"{name}.yaml")
    assert (run.status, run.out, list(tmp_path.iterdir())) == (1, "", [])
    assert f"{name}.yaml" in run.err
    assert [words for words in expected if words not in run.err] == []


def message(text, folder):
    (folder / "a.yaml").write_text(text, encoding="utf-8")
    run = cli("check", folder / "a.yaml")
    assert run.status == 1
    return run.err


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (SECTION + "     rows: 3\n", 4, "`    rows: 3`"),
        (SECTION + "   rows: 3\n", 4, "`    rows: 3`"),
        (SECTION + "    rows = 3\n", 4, "`    rows: 3`"),
        (SECTION + "    mix: {easy: 3\n", 4, "`    mix: {easy: 3}`"),
        ("paper a4\n" + SECTION, 1, "`paper: a4`"),
        ("sections\n  - puzzle: pyramid\n", 1, "`sections:`"),
        ("level: hard\n" + SECTION, 1, "belongs in a section"),
        (SECTION + "    top: 100,200\n", 4, "one number or two"),
        (SECTION + "    given: _; 1.200 300\n", 4, "Write 1200"),
        (SECTION + "rows: 3\n", 4, "belongs in a section"),
        (SECTION + "    paper: b5\n", 4, "for the whole sheet"),
        (SECTION + "    max: 1.000\n", 4, "Write 1000"),
        (SECTION + "    max: 1,5\n", 4, "1.5"),
        (SECTION + "    top: [1,000]\n", 4, "one number or two"),
        (SECTION + "    rows:\n", 4, "has no value"),
        (SECTION + "    Rows: 3\n    rows: 4\n", 5, "also on line 4"),
        (SECTION + "    level: easy\n    mix: {hard: 1}\n", 5, "cannot be used together"),
        (SECTION + "    mix: {easy: 50%, hard: 20%}\n", 4, "add up to 100"),
        (SECTION + "    task: templet\n", 4, "`template`"),
        (SECTION + "---\n" + SECTION, 5, "second config"),
        ("format: 2\nnovelty: 1\n" + SECTION, 1, "newer version"),
        ("seed: ../x\n" + SECTION, 1, "cannot be a seed"),
        ("title: a\x07b\n" + SECTION, 1, "\\x07"),
        ("layout: larg-print\n" + SECTION, 1, "`large-print`"),
        ("pages: 1\n" + SECTION.replace("4", "40"), 1, "10 would fit"),
        ("paper: a5\n" + SECTION + "    rows: 10\n", 3, "the page has room for"),
        ("layout: {columns: 5}\n" + SECTION, 1, "2 would"),
        ("layout: {margins: 90}\n" + SECTION, 1, "smaller margins"),
    ],
)
def test_the_line_and_the_remedy(text, line, words, tmp_path):
    shown = message(text, tmp_path)
    assert f"a.yaml:{line}: " in shown and words in shown


def test_mistakes_of_every_stage_come_in_one_run(tmp_path):
    text = (
        "paper: a44\nroster: none.csv\n"
        + SECTION
        + "    blanks: 99\n  - puzzle: pyramid\n    rows: x\n    max: y\n"
    )
    shown = message(text, tmp_path)
    assert [
        line.split(":")[-2][-1] for line in shown.replace(": ", ":\n").splitlines() if "a.yaml:" in line
    ] == list("12689")


def test_a_mistake_in_a_layout_file_is_placed_there(tmp_path):
    (tmp_path / "school.yaml").write_text("extends: binder\nmargins:\n  lfet: 20\n")
    shown = message("layout: school.yaml\n" + SECTION, tmp_path)
    assert "school.yaml:3: " in shown and "`left`" in shown


def test_a_mistake_in_a_flag_names_the_flag():
    assert cli("make", "pyramid", "--rows", "99").err.startswith("--rows: ")
    assert cli("check", "pyramid-mix", "--jobs", "0").err.startswith("--jobs: ")
    assert cli("check", "pyramid-mix", "--paper", "a44").err.startswith("--paper: ")


@pytest.mark.parametrize("wrong", [{"x": {"y": 1}}, [[["?"]]]], ids=["mapping", "list"])
def test_every_setting_refuses_a_wrong_value_by_name(wrong):
    section = {"puzzle": "pyramid"}
    for name in set(Config.model_fields) - {"sections"}:
        assert f"config.{name}" in refused(section, **{name: wrong})
    for name in Layout.model_fields:
        assert f"config.layout.{name}" in refused(section, layout={name: wrong})
    for family in families():
        for name in (*SectionSettings.model_fields, *family.options.offered()):
            assert f"config.sections[0].{name}" in refused({"puzzle": family.name, name: wrong})


@pytest.mark.parametrize(
    ("section", "top", "name"),
    [
        ({"given": "_; 1 2", "count": 4}, {}, "count"),
        ({"task": "template", "carries": 0}, {}, "carries"),
        ({"task": "template", "example": True}, {}, "example"),
        ({"ramp": "easy-hard"}, {}, "ramp"),
        ({}, {"versions": 2}, "versions"),
        ({}, {"groups": {"a": {"easy": 1}}}, "groups"),
        ({}, {"roster": ["Ann"], "levels": ["easy"]}, "levels"),
    ],
)
def test_a_setting_with_no_effect_is_reported(section, top, name):
    with pytest.warns(UserWarning, match=f"`{name}` has no effect"):
        worksheets.generate(config({"puzzle": "pyramid", **section}, **top))
