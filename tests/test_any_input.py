"""Any input gives checked problems or a worded mistake. tests/fuzz.py runs these for much longer."""

import json
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import worksheets
from tests import strategies as anything
from tests.support import cli, config
from worksheets.config.document import Document
from worksheets.core.levels import LEVELS
from worksheets.families import families, family_names
from worksheets.record.reading import read_record
from worksheets.reviewing import marks_of_one, review

each_family = pytest.mark.parametrize("family", families(), ids=family_names())


def in_batches(test):
    """The examples in three parts, of which the usual run takes one. Hypothesis draws others for each."""
    test = settings(max_examples=settings().max_examples // 3 + 1)(test)
    return pytest.mark.sweep("family")(pytest.mark.parametrize("batch", range(3))(test))


def assert_checked_or_refused(family, data):
    if built := anything.build_config(data):
        [part] = built[0].sheets[0].parts
        assert part.problems and read_record(built[1].files[".json"]).sheets
        for problem in part.problems:
            assert family.check(problem.puzzle, problem.answer)
            assert not list(family.violated_options(problem, part.section.options))


@each_family
@in_batches
@given(data=st.data())
def test_any_options(family, batch, data):
    assert_checked_or_refused(family, data.draw(anything.configs(family)))


@each_family
@pytest.mark.thorough
def test_each_option_at_its_limits(family):
    """Random options seldom land there, where a sampler may have nothing to choose from."""
    readers = family.options.readers()
    for task, name, level in product(family.tasks, family.options.offered(), LEVELS):
        for value in () if name in task.ignores else anything.limits_of(readers[name]):
            section = {"puzzle": family.name, "task": task.name, "level": level, "count": 2, name: value}
            assert_checked_or_refused(family, config(section, key="steps"))


@each_family
@in_batches
@given(data=st.data())
def test_any_typed_puzzle(family, batch, data):
    text = data.draw(anything.typed_puzzles(family))
    run = cli("solve", family.name, "--json", "--", text)
    assert json.loads(run.out)["verdict"] if run.status == 0 else run.err
    built = anything.build_config({"key": "steps", "sections": [{"puzzle": family.name, "given": text}]})
    assert built is None or read_record(built[1].files[".json"]).sheets


@settings(max_examples=settings().max_examples * 2)
@given(st.sampled_from(families()).flatmap(anything.typed_sections), st.sampled_from(["ok", "1-2"]))
def test_any_list_of_typed_problems_can_be_followed_up(section, wrong):
    if built := anything.build_config(config(section)):
        archive, document = read_record(built[1].files[".json"]), Document(None, "any", "any.json", None)
        bundle, _ = review(archive, marks_of_one(wrong, archive.sheets), document)
        assert read_record(bundle.files["-review.json"]).sheets


@given(anything.config_files())
def test_any_config(data):
    bundle = anything.read_config(data)
    assert bundle is None or bundle.files[".pdf"].startswith(b"%PDF")


@given(anything.roster_files())
def test_any_roster(data):
    assert all(pupil.name.strip() for pupil in anything.read_roster(data) or ())


@given(anything.record_files() | st.binary())
def test_any_record(data):
    bundle = anything.reprint(data)
    assert bundle is None or bundle.files["-answers.pdf"].startswith(b"%PDF")


_ENTRIES = [
    "1",
    "2",
    "3",
    "10",
    ",",
    " ",
    "-",
    ".",
    "、",
    "③",
    "ok",
    "欠席",
    "/",
    "\n",
    '"',
    ";",
    "?",
    "K7M2-9QX4",
]


@given(
    anything.mutated([b"sheet,code,number,name,wrong\n1,,1,Ann,1 3\n2,,2,Ben,ok\n"], _ENTRIES) | st.binary()
)
def test_any_marks(tmp_path_factory, data):
    folder = tmp_path_factory.getbasetemp() / "any-marks"
    if not folder.exists():
        worksheets.build(config({"puzzle": "drill", "count": 4}, roster=["Ann", "Ben"]), folder)
    (folder / "marks.csv").write_bytes(data)
    run = cli("review", folder / "worksheet.json", folder / "marks.csv", "-o", folder, "--force")
    assert "worksheet-report.pdf" in run.out if run.status == 0 else "marks.csv" in run.err
