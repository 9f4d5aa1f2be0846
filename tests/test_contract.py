"""What every family must do. A new family is tested here as soon as its folder exists."""

import json
import re

import pytest

import worksheets
from tests.support import Pages, cli, config, drawn, generated, inks, pdf_texts, problems, solve, texts
from worksheets.config.model import Config, SectionSettings
from worksheets.core.levels import LEVELS
from worksheets.core.plain_data import to_json
from worksheets.core.problems import ProblemSpec, Puzzle
from worksheets.countries import COUNTRIES, usual_country
from worksheets.drawing.figures import Line
from worksheets.drawing.style import Style
from worksheets.families import families, family_names
from worksheets.families.interface import Purpose
from worksheets.families.questions import typical
from worksheets.families.topic import Topic
from worksheets.fonts import fonts_with
from worksheets.generator.verify import outside_problem
from worksheets.page.context import PageContext
from worksheets.pipeline import document_for, make_job
from worksheets.record.reading import open_record
from worksheets.words import LANGUAGES, Words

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
each_topic_level = pytest.mark.parametrize(
    each_level.args[0], [each for each in each_level.args[1] if isinstance(each.values[0], Topic)]
)


def section(family, task, level, **more):
    return {"puzzle": family.name, "task": task.name, "level": level, **more}


@each_family
def test_levels_are_known_and_in_order(family):
    assert all(
        task.levels and list(task.levels) == [each for each in LEVELS if each in task.levels]
        for task in family.tasks
    )


@each_family
def test_options_are_described_and_clash_with_no_other_setting(family):
    fields = family.options.model_fields
    assert all(field.description for field in fields.values())
    assert not set(fields) & {*Config.model_fields, *SectionSettings.model_fields, "out", "limit", "json"}
    named = {*family.common_options, *family.solve_options, *family.level_options}
    assert named.union(*(task.ignores for task in family.tasks)) <= set(fields)


@each_level
@pytest.mark.sweep("family, task", "family, level")
def test_problems_are_at_their_level_and_differ(family, task, level):
    found = problems(section(family, task, level, count=2))
    assert [(each["task"], each["level"]) for each in found] == [(task.name, level)] * 2
    assert task.blank or found[0]["given"] != found[1]["given"]
    # A topic follows the country that the language and the paper imply.
    same_country = {"country": "england"} if isinstance(family, Topic) else {}
    assert found == problems(
        section(family, task, level, count=2), paper="b4", language="ja", layout="binder", **same_country
    )


@each_level
@pytest.mark.sweep("family, task")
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
    ids=lambda top: top["language"],
)
@pytest.mark.sweep("family, task", "family, top")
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
@pytest.mark.sweep("family, top")
def test_every_task_fits_small_paper_and_large_print(family, task, top):
    Pages(
        config(section(family, task, task.levels[0], count=2), language="de", key="steps", **top)
    ).assert_well_made()


@each_task
@pytest.mark.parametrize("grade", [1, 3, 4])
@pytest.mark.sweep("family, task")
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
    assert pages.untaught() == []
    assert "《" not in pages.text()


@each_task
@pytest.mark.sweep("family")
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
    (first, *others), *_ = ready_to_draw(family, task, task.levels[0], 4)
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
@pytest.mark.parametrize("grade", [None, "k", 1, 6])
@pytest.mark.parametrize("country", COUNTRIES)
@pytest.mark.sweep("family", "grade, country")
def test_defaults_make_a_sheet(family, grade, country):
    assert problems({"puzzle": family.name}, grade=grade, country=country)


@each_family
def test_a_class_may_have_every_level(family):
    record, warned = generated({"puzzle": family.name, "count": 1}, levels=list(LEVELS))
    found = [sheet["problems"][0] for sheet in record["sheets"]]
    own = family.levels if family.levels_change_task else family.task(found[0]["task"]).levels
    nearest = [min(own, key=lambda each: abs(LEVELS.index(each) - n)) for n in range(len(LEVELS))]
    assert [each["level"] for each in found] == nearest
    assert len(warned) == (nearest != list(LEVELS))


def ready_to_draw(family, task, level, count):
    job = make_job(document_for(config(section(family, task, level, count=count))))
    [(spec, found)] = job.sheets[0].parts
    return found, spec.options, PageContext(job.setup).style(family), job.setup.layout.fonts


def wrong_fillings(blanks, others):
    """Another problem's, and each number a little or far too large or too small."""
    numbers = [
        tuple(change(each) if isinstance(each, int) else each for each in blanks)
        for change in (lambda n: n + 1, lambda n: n // 2, lambda n: 0)
    ]
    alike = [each for each in others if list(map(type, each)) == list(map(type, blanks))]
    return [each for each in (*numbers, *alike[:2]) if each != blanks]


@each_level
@pytest.mark.sweep("family")
def test_a_figure_takes_any_filling(family, task, level):
    found, options, style, fonts = ready_to_draw(family, task, level, 3)
    every = [family.blanks(each.puzzle, each.answer) for each in found]
    for problem, blanks in zip(found, every, strict=True):
        assert bool(blanks) != task.blank
        assert re.fullmatch(r"[a-z0-9-]+(/[a-z0-9-]+)+", family.skill(problem, options))
        assert family.skill_name(problem, options, style)
        assert all(each == each.lower() for each in blanks if isinstance(each, str))
        right = inks(family.filled(problem.puzzle, options, style, blanks), fonts)
        key = inks(family.figure(problem.puzzle, options, style, problem.answer), fonts)
        answers = [ink for ink in right if ink.shape.role == "answer"]
        assert bool(answers) != task.blank and not any(ink.shape.role == "working" for ink in right)
        assert task.open or answers == [ink for ink in key if ink.shape.role == "answer"]
        for filling in wrong_fillings(blanks, every):
            assert inks(family.filled(problem.puzzle, options, style, filling), fonts) != right, filling


def box_widths(figure, fonts):
    return {round(ink.right - ink.left, 2) for ink in inks(figure, fonts) if ink.shape.role == "blank"}


@each_level
@pytest.mark.filterwarnings("ignore:.*repeat")
@pytest.mark.sweep("family")
def test_a_box_is_no_wider_for_a_longer_answer(family, task, level):
    """Problems whose givens are equally long get the same boxes, together or each typed alone."""
    found, options, style, fonts = ready_to_draw(family, task, level, 12)
    widths = {}
    for problem in found:
        purpose = Purpose(None, style.country, own=(problem,))
        alone = family.resolve_options(family.options.read({}), purpose)
        boxes = [box_widths(family.figure(problem.puzzle, each, style), fonts) for each in (options, alone)]
        assert widths.setdefault(re.sub(r"\d", "9", to_json(problem.given)), boxes) == boxes, problem.given


@pytest.mark.parametrize(
    ("puzzle", "short", "long", "options"),
    [
        ("drill", "50 + 49 = _", "50 + 50 = _", {}),
        ("drill", "50 + 49 = _", "50 + 50 = _", {"form": "column"}),
        ("drill", "100 - 99 = _", "999 - 10 = _", {}),
        ("drill", "_ - 50 = 49", "_ - 50 = 50", {}),
        ("drill", "_ + 99 = 100", "_ + 10 = 999", {}),
        ("drill", "10 * 10 = _", "99 * 99 = _", {}),
        ("drill", "108 / 9 = _", "999 / 9 = _", {"form": "column"}),
        ("drill", "1.5 / 5 = _", "1.5 / 4 = _", {}),
        ("drill", "0.5 + 0.5 = _", "9.5 + 9.4 = _", {}),
        ("drill", "1/6 + 1/3 = _", "5/6 + 2/3 = _", {}),
        ("drill", "+ 10 20; 30; 40", "+ 90 80; 70; 60", {}),
        ("pyramid", "_; 500 499", "_; 500 500", {}),
        ("pyramid", "_; _ _; 1000 1000 1000", "_; _ _; 9000 9000 9000", {}),
        ("magic", "18 11 16; _ 15 _; _ _ _", "48 41 46; _ 45 _; _ _ _", {}),
        ("round", "9949 to 100", "9950 to 100", {}),
        ("clock", "8:10 + 20 min = _", "9:50 + 20 min = _", {}),
    ],
)
def test_a_typed_problems_box_does_not_tell_its_answer(puzzle, short, long, options):
    def widths(given):
        [(_, sheet, _)] = drawn({"puzzle": puzzle, "given": given, **options})
        return [round(ink.right - ink.left, 2) for ink in sheet if ink.shape.role == "blank"]

    assert widths(short) == widths(long) != []


@each_topic_level
@pytest.mark.sweep("family")
def test_a_topics_typed_form_gives_the_same_problem(family, task, level):
    for problem in problems(section(family, task, level, count=3)):
        assert problem["typed"].rpartition("|")[2].isascii()
        [again] = problems({"topic": family.name, "task": task.name, "given": problem["typed"]})
        # A typed story has one language and no named situation, but the same text and answer.
        apart = ("number", "given", "level", "skill") if family.name == "story" else ("number",)
        assert again | {name: problem[name] for name in apart} == problem
        if not task.open:
            assert solve(family.name, "--task", task.name, problem["typed"])["blanks"] == problem["blanks"]


@each_topic_level
@pytest.mark.sweep("family")
def test_a_topic_has_words_for_all_that_it_says(family, task, level):
    """A rare skill or explanation would otherwise fail first on a teacher's machine."""
    part = family.parts[task.name]
    for language in LANGUAGES:
        country = usual_country(language, "a4")
        style = Style(country, None, 150, Words(language, None, family.name).say, fonts_with(None).measure)
        purpose = Purpose(None, country, (ProblemSpec(task.name, (level,)),))
        options = family.resolve_options(family.options.read({}), purpose)
        for question in typical(part, options, [level]):
            problem = outside_problem(family, Puzzle(task.name, question), options)
            assert family.caption(problem, style) and part.explain(question, options, style)
            assert family.brief(problem, options, style).width


@pytest.mark.parametrize(("family", "task"), [each for each in each_task.args[1] if each.values[1].true_size])
@pytest.mark.parametrize(
    "top",
    [
        {"grade": 2},
        {"layout": "two-up", "key": "steps"},
        {"layout": "large-print", "paper": "letter"},
        {"layout": "timed", "paper": "b5"},
        {"layout": "review"},
    ],
    ids=str,
)
@pytest.mark.sweep("family, task", "top")
def test_no_layout_scales_what_is_to_be_measured(family, task, top):
    pages = Pages(config(section(family, task, task.levels[1], count=7, example=True), **top))
    length = 50.8 if top.get("paper") == "letter" else 50
    for page in pages.pupil + pages.key:
        strokes = [ink for ink in page if isinstance(ink.shape, Line) and ink.scale == pytest.approx(1)]
        assert any(ink.shape.role == "given" for ink in strokes)
        assert any(ink.right - ink.left == pytest.approx(length) for ink in strokes)


@each_level
@pytest.mark.filterwarnings("ignore:.*repeat")
@pytest.mark.sweep("family")
def test_a_short_answer_is_what_the_child_writes(family, task, level):
    """Or circles. An answer bank would otherwise list what is nowhere on the page."""
    found, options, style, fonts = ready_to_draw(family, task, level, 6)

    for problem in found:
        if (answer := family.short_answer(problem)) is not None:
            key = texts(inks(family.figure(problem.puzzle, options, style, problem.answer), fonts))
            listed = [ink.shape.text for ink in texts(inks(family.short_figure(answer, style), fonts))]
            written = "".join(ink.shape.text for ink in key if ink.shape.role == "answer")
            if str(answer[0])[0].isalpha():
                assert any(ink.shape.text[:1].lower() == listed[0][0].lower() for ink in key), problem.given
            else:
                forms = [re.findall(r"\d+", each) for each in " ".join(listed).split("=")]
                assert any(all(each in written for each in form) for form in forms), problem.given


@each_task
@pytest.mark.sweep("family")
def test_any_sheet_can_be_followed_up(family, task, tmp_path):
    source = config(section(family, task, task.levels[len(task.levels) // 2], count=3), language="ja")
    run = cli("review", worksheets.build(source, tmp_path)[2], "--wrong", "2", "-o", tmp_path)
    assert run.status == int(task.blank), run.err
    if not task.blank:
        before, after = (
            open_record(tmp_path / f"worksheet{each}.json").sheets[0] for each in ("", "-review")
        )
        assert after.problems[0][1].puzzle == before.problems[1][1].puzzle
        assert [len(pdf_texts(tmp_path / f"worksheet-{each}.pdf")) for each in ("review", "report")] == [1, 1]
