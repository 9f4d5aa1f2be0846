import json

import pytest

import worksheets
from tests.cli.dying import die_on_b
from tests.support import ROOT, cli, pdf_texts, process
from worksheets import batch
from worksheets.families import family_names

CONFIG = "seed: 1\npaper: b5\nsections:\n  - puzzle: pyramid\n    count: 2\n"


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def record(path):
    return json.loads(path.read_text(encoding="utf-8"))


def test_only_three_names_are_public():
    assert worksheets.__all__ == ["WorksheetError", "build", "generate"]


def test_make_prints_the_three_paths(tmp_path):
    run = cli("make", "pyramid", "--level", "hard", "--language", "ja", "--paper", "b5", "--make-ten")
    assert (run.status, run.err) == (0, "")
    assert [tmp_path / line for line in run.out.splitlines()] == [
        tmp_path / "out" / f"pyramid{end}" for end in (".pdf", "-answers.pdf", ".json")
    ]
    [sheet] = record(tmp_path / "out/pyramid.json")["sheets"]
    assert {each["level"] for each in sheet["problems"]} == {"hard"} and sheet["sections"][0]["options"][
        "make_ten"
    ]


def test_a_flag_wins_and_paths_start_where_they_were_typed(tmp_path):
    (tmp_path / "week").mkdir()
    (tmp_path / "week/a.yaml").write_text(CONFIG + "roster: class.txt\n")
    (tmp_path / "week/class.txt").write_text("Beside\n")
    (tmp_path / "class.txt").write_text("Here\n")
    for flags, name, paper in (
        ([], "Beside", "b5"),
        (["--roster", "class.txt", "--paper", "a4"], "Here", "a4"),
    ):
        assert cli("build", "week/a.yaml", "--force", *flags).status == 0
        found = record(tmp_path / "out/a.json")
        assert (found["sheets"][0]["pupil"]["name"], found["settings"]["paper"]) == (name, paper)


@pytest.mark.parametrize(
    "arguments",
    [
        ["mkae"],
        ["make", "piramid"],
        ["make", "pyramid", "--rose", "3"],
        ["build"],
        ["list", "x"],
        ["solve", "pyramid", "--x"],
    ],
    ids=" ".join,
)
def test_wrong_usage_exits_with_2(arguments):
    assert cli(*arguments).status == 2


def test_help_and_lists():
    assert all(
        name in cli("--help").out
        for name in ("make", "build", "check", "solve", "reprint", "list", "init", "serve")
    )
    assert all(name in cli("list", "puzzles").out for name in (*family_names(), "expert"))
    assert "two-up" in cli("list", "layouts").out
    names = [
        line.split()[0]
        for line in cli("list", "presets", "--grade", 2, "--language", "ja").out.splitlines()
        if line.startswith(" ")
    ]
    assert names and all(name.startswith("japan-2-") for name in names)
    assert "Did you mean `pyramid-mix`" in cli("build", "pyramid-mx").err


def test_reprint_only_by_number_or_pupil(tmp_path):
    (tmp_path / "a.yaml").write_text(CONFIG + "roster: [Ann Lee, 髙橋 花子, Cy]\n", encoding="utf-8")
    assert cli("build", "a.yaml").status == 0
    whole = pdf_texts(tmp_path / "out/a.pdf")
    for only, pages in (
        ("2", whole[1:2]),
        ("髙橋花子", whole[1:2]),
        ("ann lee", whole[:1]),
        ("2-3", whole[1:]),
    ):
        sheet, _ = cli("reprint", "out/a.json", "--only", only).out.splitlines()
        assert "a-reprint" in sheet and pdf_texts(tmp_path / sheet) == pages
    assert "from 1 to 3" in cli("reprint", "out/a.json", "--only", 9).err
    _, key = cli(
        "reprint", "out/a.json", "--language", "de", "--key", "steps", "--layout", "binder"
    ).out.splitlines()
    assert "Lösungen" in pdf_texts(tmp_path / key)[0]


def test_a_batch_goes_on_past_a_fault_and_is_the_same_for_any_number_of_jobs(tmp_path):
    files = {
        "one/week.yaml": CONFIG,
        "two/week.yaml": CONFIG.replace("b5", "a4\nlayout: school.yaml"),
        "two/school.yaml": "margins: 20\n",
        "two/broken.yml": "sections: 3\n",
    }
    for name, text in files.items():
        (tmp_path / "term" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "term" / name).write_text(text)
    outputs = []
    for jobs in (1, 2):
        run = process("build", "term", "--jobs", jobs, "--force", "-o", jobs, cwd=tmp_path)
        assert run.returncode == 1 and b"2 of 3 configs built" in run.stderr and b"broken.yml:1" in run.stderr
        outputs.append({path.name: path.read_bytes() for path in (tmp_path / str(jobs)).iterdir()})
    assert outputs[0] == outputs[1]
    assert sorted(name for name in outputs[0] if name.endswith(".json")) == ["week-2.json", "week.json"]


def test_a_faulty_config_in_a_folder_is_not_taken_for_a_layout(tmp_path):
    (tmp_path / "a.yaml").write_text("columns: 2\nsectons:\n- puzzle: pyramid\n")
    (tmp_path / "b.yaml").write_text(CONFIG)
    run = cli("check", ".", "--jobs", 1)
    assert run.status == 1 and "Did you mean `sections`" in run.err


def test_a_batch_goes_on_when_a_process_dies(monkeypatch):
    monkeypatch.syspath_prepend(ROOT)
    monkeypatch.setattr(batch, "run_one", die_on_b)
    outcomes = list(batch.run_all(["a", "b", "c"], {}, png=False, jobs=2))
    assert [[each.code for each in outcome.errors] for outcome in outcomes] == [[], ["worker_died"], []]


def test_only_warns_where_a_number_could_mean_another_pupil(tmp_path):
    (tmp_path / "a.yaml").write_text(
        CONFIG + "roster: [{name: Ann, number: 2}, {name: Ben, number: 3}, {name: Cy, number: 4}]\n"
    )
    assert cli("build", "a.yaml").status == 0
    warned = cli("reprint", "out/a.json", "--only", 2, "--only", 3).err
    assert "sheet 2 is for Ben" in warned and "sheet 3 is for Cy" in warned


@pytest.mark.parametrize(
    ("preset", "flag", "expected"),
    [
        ("japan-3-review", "two-up", {"per_page": 2, "section_columns": 2}),
        ("japan-3-review", "standard", {"per_page": 1, "section_columns": 1}),
        ("us-1-mad-minute", "two-up", {"boxes": False, "type": {"title": 18, "text": 11, "digits": 12}}),
    ],
)
def test_a_layout_flag_lies_over_a_presets_own(tmp_path, preset, flag, expected):
    run = cli("build", preset, "--layout", flag, "--paper", "b4", "--seed", "1")
    assert (run.status, run.err) == (0, "")
    assert record(tmp_path / "out" / f"{preset}.json")["settings"]["layout"].items() >= expected.items()


def test_a_layout_flag_says_what_it_takes_from_a_config_or_a_record(tmp_path):
    (tmp_path / "a.yaml").write_text(CONFIG + "layout: {columns: 1, margins: 20}\n", encoding="utf-8")
    assert cli("build", "a.yaml").err == ""
    for arguments in (("check", "a.yaml"), ("reprint", "out/a.json")):
        run = cli(*arguments, "--layout", "compact")
        assert run.status == 0 and "--layout: warning" in run.err and "are lost: columns\n" in run.err
        assert cli(*arguments, "--layout", "standard").err == ""


def test_init_keeps_a_long_name_apart_from_its_description(tmp_path):
    assert cli("init", "japan-3-review").status == 0
    assert "subtraction_method How" in (tmp_path / "japan-3-review.yaml").read_text(encoding="utf-8")
