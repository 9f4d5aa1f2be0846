"""Any input gives checked problems or a worded mistake. tests/fuzz.py runs these for much longer."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import worksheets
from tests import strategies as anything
from tests.support import cli, config
from worksheets.families import families, family_names

each_family = pytest.mark.parametrize("family", families(), ids=family_names())


@each_family
@given(data=st.data())
def test_any_options(family, data):
    if built := anything.build_config(data.draw(anything.configs(family))):
        [part] = built[0].sheets[0].parts
        assert part.problems
        for problem in part.problems:
            assert family.check(problem.puzzle, problem.answer)
            assert not list(family.violated_options(problem, part.section.options))


@each_family
@given(data=st.data())
def test_any_typed_puzzle(family, data):
    text = data.draw(anything.typed_puzzles(family))
    run = cli("solve", family.name, "--json", "--", text)
    assert json.loads(run.out)["verdict"] if run.status == 0 else run.err
    built = anything.build_config({"key": "steps", "sections": [{"puzzle": family.name, "given": text}]})
    assert built is None or built[1].files[".pdf"].startswith(b"%PDF")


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
