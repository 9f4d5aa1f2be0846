"""What every family must do. A new family is tested here as soon as its folder exists."""

import json
import string

import pytest

import worksheets
from tests.support import Pages, cli, config, inks, pdf_texts, problems, solve, texts
from worksheets.config.model import Config, SectionSettings
from worksheets.core.levels import LEVELS
from worksheets.core.problems import ProblemSpec
from worksheets.core.settings import Nested
from worksheets.families import families, family_names
from worksheets.record import open_record, to_json
from worksheets.words import LANGUAGES, Words, family_folder, phrases
from worksheets.words.japanese import untaught

each_family = pytest.mark.parametrize("family", families(), ids=family_names())
each_task = pytest.mark.parametrize(
    ("family", "task"), [pytest.param(f, t, id=f"{f.name}-{t.name}") for f in families() for t in f.tasks]
)
each_level = pytest.mark.parametrize(
    ("family", "task", "level"),
    [
        pytest.param(f, t, each, id=f"{f.name}-{t.name}-{each}")
        for f in families()
        for t in f.tasks
        for each in t.levels
    ],
)


def section(family, task, level, **more):
    return {"puzzle": family.name, "task": task.name, "level": level, **more}


@each_family
def test_every_level_has_a_task(family):
    assert {level for task in family.tasks for level in task.levels} == set(LEVELS)


@each_family
def test_options_are_described_and_clash_with_no_other_setting(family):
    fields = family.options.model_fields
    assert all(field.description for field in fields.values())
    assert not set(fields) & {*Config.model_fields, *SectionSettings.model_fields, "out", "limit", "json"}
    named = {*family.common_options, *family.solve_options, *family.level_options}
    assert named.union(*(task.ignores for task in family.tasks)) <= set(fields)


def placeholders(phrase):
    parts = phrase if isinstance(phrase, list) else [phrase]
    return {name for part in parts for _, name, _, _ in string.Formatter().parse(part) if name}


@each_family
@pytest.mark.parametrize("language", LANGUAGES)
def test_words_are_complete(family, language):
    def stems(found):
        return {key.removesuffix(".one").removesuffix(".other") for key in found}

    english, words = phrases(family_folder(family.name), "en"), phrases(family_folder(family.name), language)
    assert stems(words) == stems(english)
    needed = {"name", "summary", *(f"level_help.{level}" for level in LEVELS)}
    needed |= {f"task_name.{task.name}" for task in family.tasks}
    for name in family.options.offered():
        reader = family.options.readers()[name]
        needed.add(f"option.{name}")
        if isinstance(reader, Nested):
            needed |= {f"part.{name}.{part}" for part in reader.model.model_fields}
        needed |= {f"choice.{name}.{choice}" for choice in reader.choices if choice.isalpha()}
    assert needed <= set(words)
    for key in (key for key in words if key.startswith("message.")):
        assert len(words[key]) == 2
        assert placeholders(words[key]) <= placeholders(english[key]) | {"setting"}


@each_level
def test_problems_are_at_their_level_and_differ(family, task, level):
    found = problems(section(family, task, level, count=2))
    assert [(each["task"], each["level"]) for each in found] == [(task.name, level)] * 2
    assert task.blank or found[0]["given"] != found[1]["given"]
    assert found == problems(
        section(family, task, level, count=2), paper="b4", language="ja", layout="binder"
    )


@each_level
def test_figures_keep_their_size_and_hide_their_answer(family, task, level):
    pages = Pages(config(section(family, task, level, count=3)))
    [part] = pages.job.sheets[0].parts
    options, style, fonts = part.section.options, pages.context.style(family), pages.job.setup.layout.fonts
    room = family.size(options, ProblemSpec(task.name, (level,)), style)
    for problem in part.problems:
        empty = family.figure(problem.puzzle, options, style)
        filled = family.figure(problem.puzzle, options, style, problem.answer)
        assert empty.width <= room.width + 0.01 and empty.height <= room.height + 0.01
        assert task.open or filled.size == pytest.approx(empty.size)
        assert not any(ink.shape.role in ("answer", "working") for ink in inks(empty, fonts))
        assert task.blank or any(ink.shape.role == "answer" for ink in inks(filled, fonts))
        for figure in (empty, filled, family.worked(problem, options, style)):
            for ink in inks(figure, fonts):
                assert min(ink.left, ink.top) >= -0.5, ink
                assert ink.right <= figure.width + 0.5 and ink.bottom <= figure.height + 0.5, ink


@each_level
@pytest.mark.parametrize(
    "top",
    [
        {"language": "en", "key": "steps", "paper": "letter"},
        {"language": "ja", "key": "steps", "paper": "b5", "grade": 5},
        {"language": "de", "key": "compact"},
    ],
    ids=LANGUAGES,
)
def test_a_section_with_no_count_fills_one_page(family, task, level, top):
    pages = Pages(config(section(family, task, level), **top))
    pages.assert_well_made()
    assert len(pages.pupil) == 1
    assert not {ink.shape.text for ink in texts(pages.pupil[0])} & {
        Words(top["language"]).say(f"level.{level}")
    }


@each_task
@pytest.mark.parametrize(
    "top", [{"paper": "a5"}, {"layout": "large-print"}, {"layout": "landscape"}], ids=str
)
def test_every_task_fits_small_paper_and_large_print(family, task, top):
    Pages(
        config(section(family, task, task.levels[0], count=2), language="de", key="steps", **top)
    ).assert_well_made()


@each_task
@pytest.mark.parametrize("grade", [1, 3, 4])
def test_japanese_uses_only_kanji_that_were_taught(family, task, grade):
    example = not task.blank
    pages = Pages(
        config(
            section(family, task, task.levels[0], count=2, example=example),
            language="ja",
            grade=grade,
            key="steps",
        )
    )
    pages.assert_well_made()
    assert untaught(pages.text(), grade) == []
    assert "《" not in pages.text()


@each_task
def test_a_record_reprints_the_same_pages(family, task, tmp_path):
    source = config(section(family, task, task.levels[-1], count=2, example=not task.blank), key="steps")
    sheet, key, record = worksheets.build(source, tmp_path)
    assert cli("reprint", record, "-o", tmp_path).status == 0
    assert (tmp_path / "worksheet-reprint.pdf").read_bytes() == sheet.read_bytes()
    assert (tmp_path / "worksheet-reprint-answers.pdf").read_bytes() == key.read_bytes()
    assert "Answers" in pdf_texts(key)[0]
    stored = json.loads(record.read_text(encoding="utf-8"))["sheets"][0]["problems"]
    reopened = open_record(record).sheets[0].parts[0].problems
    assert [json.loads(to_json(each.given)) for each in reopened] == [each["given"] for each in stored]


@each_task
def test_check_refuses_another_problems_answer(family, task):
    [part] = Pages(config(section(family, task, task.levels[0], count=4))).job.sheets[0].parts
    first, *others = part.problems
    assert family.check(first.puzzle, first.answer)
    if not (task.blank or task.open):
        wrong = [other.answer for other in others if other.answer != first.answer]
        assert wrong and not any(family.check(first.puzzle, answer) for answer in wrong)


@each_family
def test_a_typed_puzzle_is_solved_and_printed(family):
    assert solve(family.name, family.typed_example)["verdict"] == "unique"
    assert cli("solve", family.name, family.typed_example).out.startswith("One answer.")
    pages = Pages(
        config({"puzzle": family.name, "given": family.typed_example, "example": True}, key="steps")
    )
    pages.assert_well_made()
    assert len(pages.job.sheets[0].parts[0].problems) == 1


@each_family
def test_each_option_is_a_flag(family):
    shown = cli("make", family.name, "--help").out
    assert all(f"--{name.replace('_', '-')}" in shown for name in family.options.offered())


@each_family
@pytest.mark.parametrize("grade", [None, 1, 6])
def test_defaults_make_a_sheet(family, grade):
    assert problems({"puzzle": family.name}, grade=grade)


@each_family
def test_a_class_may_have_every_level(family):
    record = worksheets.generate(config({"puzzle": family.name, "count": 1}, levels=list(LEVELS)))
    assert [sheet["problems"][0]["level"] for sheet in record["sheets"]] == list(LEVELS)
