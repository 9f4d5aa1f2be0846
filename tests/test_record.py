"""A record is the user's archive. Never edit or remake the files in inputs/format-1 and inputs/fe24013."""

import json

import pytest

import worksheets
from tests.support import INPUTS, Pages, cli, config, pdf_texts
from worksheets.core.plain_data import to_json
from worksheets.families import family_names
from worksheets.record.reading import open_record

FROZEN = INPUTS / "format-1"


def frozen(kind):
    return sorted(path for folder in (FROZEN, INPUTS / "fe24013") for path in folder.glob(f"*.{kind}"))


def test_every_family_has_a_frozen_record_and_config():
    assert {path.name for path in FROZEN.iterdir()} >= {
        f"{name}.{kind}" for name in family_names() for kind in ("json", "yaml")
    }


@pytest.mark.parametrize("path", frozen("json"), ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_a_frozen_record_opens_whole(path, tmp_path):
    stored = json.loads(path.read_bytes())
    for sheet, expected in zip(open_record(path).sheets, stored["sheets"], strict=True):
        found = [
            [each.task, each.level, each.given, each.answer] for part in sheet.parts for each in part.problems
        ]
        assert json.loads(to_json(found)) == [
            [each["task"], each["level"], each["given"], each["answer"]] for each in expected["problems"]
        ]
        assert [part.section.title for part in sheet.parts] == [
            each["title"] for each in expected["sections"]
        ]
        assert (sheet.pupil and sheet.pupil.name) == (expected["pupil"] and expected["pupil"]["name"])
        assert (sheet.day, sheet.version, sheet.corner_symbol) == (
            expected["day"],
            expected["version"],
            expected["mark"],
        )
    run = cli("reprint", path, "-o", tmp_path)
    assert (run.status, run.err) == (0, "")
    assert str(path) in cli("find", sheet.code, path.parent).out
    assert stored["settings"]["title"] in pdf_texts(tmp_path / f"{path.stem}-reprint.pdf")[0]


@pytest.mark.parametrize("path", frozen("yaml"), ids=lambda path: f"{path.parent.name}-{path.stem}")
@pytest.mark.sweep(path=lambda path: [path.parent])
def test_a_frozen_config_builds(path):
    pages = Pages(path)
    pages.assert_well_made()
    stored = json.loads(path.with_suffix(".json").read_bytes())
    assert [[each.task for part in sheet.parts for each in part.problems] for sheet in pages.job.sheets] == [
        [each["task"] for each in sheet["problems"]] for sheet in stored["sheets"]
    ]


def changed(path, value):
    def change(text):
        record = node = json.loads(text)
        for step in path[:-1]:
            node = node[step]
        node[path[-1]] = value
        return json.dumps(record)

    return change


PROBLEM = ("sheets", 0, "problems", 0)


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda text: text[:-20], "damaged"),
        (lambda text: "[" * 100_000, "damaged"),
        (changed(["format"], 2), "newer version"),
        (changed([*PROBLEM, "answer", "cells", 0], [4]), "problem 1 of sheet 1"),
        (changed([*PROBLEM, "given", "cells", 1], [None, 2]), "problem 1 of sheet 1"),
        (changed([*PROBLEM, "given", "cells", 1], [1]), "problem 1 of sheet 1"),
        (changed(["sheets", 0, "sections", 0, "options", "rows"], 99), "sheet 1"),
        (changed(["sheets"], []), "damaged"),
    ],
)
def test_a_damaged_or_newer_record_is_refused(damage, words, tmp_path):
    *_, record = worksheets.build(config({"puzzle": "pyramid", "given": "_; 1 2"}), tmp_path)
    record.write_text(damage(record.read_text(encoding="utf-8")), encoding="utf-8")
    run = cli("reprint", record, "-o", tmp_path / "again")
    assert run.status == 1 and words in run.err and record.name in run.err
    assert not (tmp_path / "again").exists()


def reprinted(path, edit, folder):
    record = json.loads(path.read_bytes())
    edit(record)
    (edited := folder / "edited.json").write_text(json.dumps(record, indent=2), encoding="utf-8")
    return edited, cli("reprint", edited, "-o", folder)


@pytest.fixture(params=["released", "new"])
def record_path(request, tmp_path):
    path = INPUTS / "fe24013" / "look-alike.json"
    return path if request.param == "released" else worksheets.build(path.with_suffix(".yaml"), tmp_path)[2]


def test_what_a_record_lacks_takes_its_default(record_path, tmp_path):
    def strip(record):
        for key in ("duplex", "key", "grade", "series", "readings"):
            del record["settings"][key]
        del record["settings"]["layout"]["per_page"]
        for sheet in record["sheets"]:
            del sheet["version"], sheet["sections"][0]["example"], sheet["sections"][0]["options"]["make_ten"]

    _, run = reprinted(record_path, strip, tmp_path)
    assert (run.status, run.err) == (0, "")


def test_the_stored_level_stays(record_path, tmp_path):
    edited, run = reprinted(
        record_path, lambda record: record["sheets"][0]["problems"][0].update(level="expert"), tmp_path
    )
    assert run.status == 0 and open_record(edited).sheets[0].parts[0].problems[0].level == "expert"


def test_a_deleted_problem_brings_a_warning_and_another_code(record_path, tmp_path):
    edited, run = reprinted(record_path, lambda record: record["sheets"][1]["problems"].pop(0), tmp_path)
    assert run.status == 0 and "edited.json: warning: this record's problems" in run.err
    pairs = zip(open_record(record_path).sheets, open_record(edited).sheets, strict=True)
    assert [before.code == after.code for before, after in pairs] == [True, False, True]
    with pytest.warns(UserWarning, match="this record's problems"):
        worksheets.generate(config({"puzzle": "pyramid"}, after=edited))
