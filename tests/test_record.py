"""A record is the user's archive. The files in inputs/format-1 are frozen: never edit or remake them."""

import json

import pytest

import worksheets
from tests.support import INPUTS, Pages, cli, config, pdf_texts
from worksheets.families import family_names
from worksheets.record import open_record, to_json

FROZEN = INPUTS / "format-1"


def test_every_family_has_a_frozen_record_and_config():
    assert {path.name for path in FROZEN.iterdir()} >= {
        f"{name}.{kind}" for name in family_names() for kind in ("json", "yaml")
    }


@pytest.mark.parametrize("path", sorted(FROZEN.glob("*.json")), ids=lambda path: path.stem)
def test_a_frozen_record_opens_whole(path, tmp_path):
    stored = json.loads(path.read_bytes())
    for sheet, expected in zip(open_record(path).sheets, stored["sheets"], strict=True):
        found = [[each.task, each.given, each.answer] for part in sheet.parts for each in part.problems]
        assert json.loads(to_json(found)) == [
            [each["task"], each["given"], each["answer"]] for each in expected["problems"]
        ]
        assert [part.section.title for part in sheet.parts] == [
            each["title"] for each in expected["sections"]
        ]
        assert (sheet.pupil and sheet.pupil.name) == (expected["pupil"] and expected["pupil"]["name"])
    assert cli("reprint", path, "-o", tmp_path).status == 0
    assert stored["settings"]["title"] in pdf_texts(tmp_path / f"{path.stem}-reprint.pdf")[0]


@pytest.mark.parametrize("path", sorted(FROZEN.glob("*.yaml")), ids=lambda path: path.stem)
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
