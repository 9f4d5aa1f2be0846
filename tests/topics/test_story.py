import json
import re
from collections import Counter
from fractions import Fraction
from functools import cache
from math import ceil
from types import SimpleNamespace

import pytest
import yaml

import worksheets
from tests.support import INPUTS, ROOT, Pages, cli, config, drawn, pdf_texts, problems, refused, solve, texts
from worksheets.core.chance import Chance
from worksheets.core.errors import Refusal
from worksheets.drawing.figures import Box, Icon, Line
from worksheets.topics.story import choosing
from worksheets.topics.story.check import fits
from worksheets.topics.story.grammar import languages, told
from worksheets.topics.story.library import stories
from worksheets.topics.story.options import Options
from worksheets.topics.story.quantities import Plot
from worksheets.topics.story.situations import SITUATIONS
from worksheets.topics.story.typed import read_story
from worksheets.topics.story.working import by_the_reciprocal
from worksheets.words.japanese import for_grade
from worksheets.words.reporting import cause_and_remedy

# What each situation asks, from the numbers that its text prints. Written apart from situations.yaml.
MEANINGS = {
    "add-result signed-rise": lambda start, change: start + change,
    "add-change signed-gap": lambda start, result: result - start,
    "add-start": lambda change, result: result - change,
    "take-result signed-fall": lambda start, change: start - change,
    "take-change": lambda start, result: start - result,
    "take-start": lambda change, result: result + change,
    "parts-total three-addends": lambda first, second, third=0: first + second + third,
    "parts-addend third-part": lambda total, first, second=0: total - first - second,
    "parts-both": lambda total: total / 2,
    "difference-more difference-fewer": lambda big, small: big - small,
    "bigger-more bigger-fewer": lambda small, gap: small + gap,
    "smaller-more smaller-fewer": lambda big, gap: big - gap,
    "groups-product array-product groups-then-add": lambda groups, size, change=0: groups * size + change,
    "groups-size array-size take-then-share": lambda total, groups, change=0: (total - change) / groups,
    "groups-count array-count take-then-group": lambda total, size, change=0: (total - change) / size,
    "times-bigger": lambda small, times: small * times,
    "times-smaller": lambda big, times: big / times,
    "times-factor": lambda big, small: big / small,
    "remainder-up": lambda total, size: ceil(total / size),
    "remainder-down take-then-round-down": lambda total, size, change=0: (total - change) // size,
    "remainder-left": lambda total, size: total % size,
    "add-then-take": lambda start, change, second: start + change - second,
    "take-then-add": lambda start, change, second: start - change + second,
    "take-twice": lambda start, change, second: start - change - second,
    "compare-then-total": lambda small, gap: 2 * small + gap,
    "groups-then-take": lambda groups, size, change: groups * size - change,
    "times-then-total": lambda small, times: small * (times + 1),
    "times-then-gap": lambda small, times: small * (times - 1),
    "add-then-round-up": lambda first, second, size: ceil((first + second) / size),
    "pay-for-several": lambda paid, groups, size: paid - groups * size,
    "convert-then-add": lambda large, rate, change: large * rate + change,
    "convert-then-take": lambda large, rate, change: large * rate - change,
    "fraction-of": lambda total, share: total * share,
    "fraction-left": lambda total, share: total * (1 - share),
    "unit-total": lambda size, extent: size * extent,
    "unit-size": lambda extent, total: total / extent,
    "portions-count": lambda total, size: total / size,
    "percent-part": lambda total, percent: total / 100 * percent,
    "percent-rate": lambda total, part: 100 * part / total,
    "percent-whole": lambda part, percent: part / percent * 100,
    "percent-off": lambda total, percent: total / 100 * (100 - percent),
    "speed-distance": lambda speed, times: speed * times,
    "speed-rate": lambda total, times: total / times,
    "speed-time": lambda total, speed: total / speed,
    "above-zero": lambda change: change,
    "below-zero": lambda change: -change,
}
MEANING = {name: meaning for names, meaning in MEANINGS.items() for name in names.split()}
RATES = {"m": 100, "feet": 12, "kg": 1000, "litres": 1000, None: 60}
# Words that a situation's text must have, in English, Japanese and German.
CUES = {
    r"(bigger|smaller)-more": ("more|taller|longer|heavier", "多|高|長|重", "mehr|höher|länger|schwerer"),
    r".*-fewer": ("fewer|less|shorter|lighter", "少|ひくい|短|軽", "weniger|niedriger|kürzer|leichter"),
    r"times-.*": ("times as|twice as", "倍", "mal so|doppelt so"),
    r".*-start": ("at first|before", "はじめ", "vorher|Anfang"),
    r".*-up": ("need", "いりますか", "brauch"),
    r".*-down": ("completely|can get", "そろった|もらえる", "ganz voll|reicht"),
    r"remainder-left": ("left over", "あまります", "übrig"),
    r"below-zero": ("below", "低", "unter"),
}
CODES = ("en", "ja", "de")


class Leaning(Chance):
    """Draws that crowd towards one end of every range."""

    def __init__(self, to_the_top):
        even = Chance("leaning").random
        self.random = lambda: 0.999999 * (1 - even() ** 4 if to_the_top else even() ** 4)


@cache
def extremes():
    """Every story in every setting and kind of number, at its smallest numbers and at its largest."""
    options = Options.read({"max": 100_000}).changed(for_country="us")
    chances, found = (Leaning(False), Leaning(True)), []
    for story in stories():
        for kind in story.kinds:
            plot = Plot.of(story, kind, options)
            for chance in chances:
                numbers = next(filter(None, (plot.numbers(chance) for _ in range(200))), None)
                assert numbers, (story.situation.name, story.setting, kind)
                found.append((story, choosing.question_of(plot, numbers, (len(found) % 23, 23))))
    return found


def in_digits(text):
    return re.sub("twice|doppelt", "{2}", text).replace("die Hälfte", "{1/2}")


def test_every_story_fits_its_situation_at_its_smallest_and_largest():
    assert MEANING.keys() == SITUATIONS.keys() == {story.situation.name for story, _ in extremes()}
    for story, question in extremes():
        name = story.situation.name
        for telling in question.tellings:
            fields = re.findall(r"\{([a-z]+)[ }]", story.texts[telling.language])
            roles = [each for each in fields if each in story.spans]
            printed = map(Fraction, re.findall(r"\{([-\d./]+)\}", in_digits(telling.text)))
            given = dict(zip(roles, printed, strict=True))
            for role, value in given.items():
                assert role == "share" or story.spans[role].low <= value <= story.spans[role].high
            if name.startswith("convert"):
                given["rate"] = RATES[story.words["en"].get("big")]
            assert MEANING[name](**given) == question.answer, telling.text
        assert question.answer > 0 or story.about == "signed"
        assert isinstance(question.answer, int) or story.about


def test_every_story_is_whole_and_says_its_situation_in_each_language():
    for story, question in extremes():
        assert tuple(each.language for each in question.tellings) == CODES
        cues = next((cue for name, cue in CUES.items() if re.fullmatch(name, story.situation.name)), [""] * 3)
        for telling, cue in zip(question.tellings, cues, strict=True):
            text = re.sub(r"\{([-\d./]+)\}", r"\1", telling.text)
            assert re.search(cue, text) and not re.search(r"[{}|□]|  |(?:^|[.?] )[a-z]", text), text
        english, japanese, _ = (each.text for each in question.tellings)
        assert not re.search(
            r"\{1\} (?:more )?(?!was|is|less|goes|comes|bus)[a-z]+s\b|\{1\} (?:are|were)", english
        )
        assert not re.search(r"\ba [aeiou]|metre|litre|colour|lorr", english), english
        assert not re.search(r"[一-鿿](?![一-鿿]*《)|\{[12]\}人", japanese), japanese


def test_no_story_has_a_wording_that_readers_stumble_over():
    for story, question in extremes():
        english, japanese, german = (each.text for each in question.tellings)
        assert "{2} times" not in english and "{2}-mal" not in german and "/12}" not in english
        # Without its spaces, a counter and the next word can read as another word.
        assert not re.search(r"[}何]こと|をさらに|にはと|(\w{2,})が\{\d+\}\1", for_grade(japanese, 3)), (
            japanese
        )
        if story.about == "signed" and story.words["en"]["unit"] in ("m", "cm"):
            assert "as 0" in english and "0と" in japanese and "bei 0" in german


def test_loose_things_are_fewer_than_a_group():
    for each in problems({"topic": "story", "situation": "groups-then-add"}, country="us", grade=4, sheets=5):
        _, size, loose = map(int, re.findall(r"\d+", each["given"]["equation"]))
        assert loose < size


def test_a_measure_above_one_is_printed_as_a_mixed_number():
    section = {"topic": "story", "numbers": "fractions", "situation": "parts-total", "count": 4}
    above_one = 0
    for problem, sheet, _ in drawn(section, country="us", grade=5):
        terms = [int(ink.shape.text) for ink in texts(sheet) if ink.shape.text.isdigit()]
        assert len(terms) == 4 and terms[0] < terms[1] and terms[2] < terms[3]
        above_one += max(problem.given.tree.numbers) > 1
    assert above_one


@pytest.mark.parametrize(("numbers", "grade"), [("decimals", 5), ("fractions", 6)])
def test_the_upper_grades_multiply_and_divide_by_numbers_that_are_not_whole(numbers, grade):
    def by_parts(grade):
        section = {"topic": "story", "numbers": numbers, "about": "mass", "level": "medium"}
        found = [each["given"] for each in problems(section, country="japan", grade=grade, sheets=12)]
        return [each for each in found if each["situation"] in ("unit-total", "portions-count")]

    assert (upper := by_parts(grade)) and not by_parts(4)
    assert all(re.search(r"\d[./]\d", each["equation"].partition("=")[0]) for each in upper)


def test_the_steps_turn_a_division_by_a_fraction_into_a_product():
    style = SimpleNamespace(written=lambda number: getattr(number, "text", str(number)), sign=str)
    assert by_the_reciprocal(read_story("A | 1 1/2 / 3/4 = _", "."), style) == ["3/2 / 3/4 = 3/2 * 4/3"]


def test_us_grade_4_divides_no_decimal():
    section = {"topic": "story", "task": "measures", "situation": ["groups-size", "times-smaller"]}
    found = problems(section, country="us", grade=4, sheets=6)
    assert not any("." in each["given"]["equation"] for each in found)


def test_a_page_has_both_additions_and_subtractions():
    for sheet in worksheets.generate(config({"topic": "story"}, country="us", grade=1, sheets=12))["sheets"]:
        is_sum = [
            each["blanks"][0] == sum(map(int, re.findall(r"\d+", each["given"]["equation"])))
            for each in sheet["problems"]
        ]
        assert abs(2 * sum(is_sum) - len(is_sum)) <= 1


def test_a_sign_alone_needs_no_equation():
    for _, sheet, key in drawn(
        {"topic": "story", "situation": "below-zero", "count": 3}, country="us", grade=6
    ):
        assert not any(re.search("Equation|=", ink.shape.text) for ink in [*texts(sheet), *texts(key)])


@pytest.mark.parametrize(("grade", "has_line"), [(1, False), (2, True)])
def test_german_children_answer_in_a_sentence_once_they_can_write(grade, has_line):
    assert ("Antwortsatz" in Pages(config({"topic": "story"}, language="de", grade=grade)).text()) == has_line


def test_japanese_bars_have_units_and_a_square_for_the_unknown():
    section = {"topic": "story", "about": "length", "situation": "bigger-more", "bars": True, "count": 3}
    for _, sheet, _ in drawn(section, language="ja", grade=3):
        assert re.fullmatch(r"□(\w+) [\d.]+\1 [\d.]+\1", " ".join(text for _, text in labelled_cells(sheet)))


def test_the_curriculums_situations_are_all_there():
    tasks = Counter(each.task for each in SITUATIONS.values())
    assert (tasks["add"], tasks["multiply"]) == (15 + 1, 9 + 3)


@pytest.mark.parametrize(
    ("counter", "spoken"),
    [
        ("本《ほん》", "1ぽん 2ほん 3ぼん 4ほん 6ぽん 8ぽん 10ぽん 13ぼん 300ぽん 1000ぼん なんぼん"),
        ("ひき", "1ぴき 2ひき 3びき 5ひき 6ぴき 20ぴき 21ぴき なんびき"),
        ("分《ふん》", "1ぷん 2ふん 3ぷん 4ぷん 5ふん 10ぷん 45ふん なんぷん"),
        ("まい", "1まい 3まい なんまい"),
    ],
)
def test_japanese_counters_change_their_sound(counter, spoken):
    for each in spoken.split():
        digits = re.match(r"\d*", each)[0]
        field, numbers = ("{total x}", {"total": int(digits)}) if digits else ("{? x}", {})
        text = told(field, languages()["ja"], {"x": "もの|" + counter}, numbers, (0, 1))
        assert for_grade(re.sub("[{}]", "", text), 1) == each


def test_the_unit_on_the_sheet_does_not_tell_the_answer():
    section = {"topic": "story", "level": "starter", "max": 5, "count": 12}
    for language, neutral in (("ja", "^[^ぴびぽぼ]"), ("en", "s$|fish")):
        found = drawn(section, language=language, grade=1)
        assert all(re.search(neutral, texts(sheet)[-1].shape.text) for _, sheet, _ in found)
        assert any(texts(sheet)[-1].shape.text != texts(key)[-1].shape.text for _, sheet, key in found)


@pytest.mark.parametrize(
    "name",
    [
        "us-k-story-pictures",
        "us-2-story-one-and-two-steps",
        "us-6-story-signed-numbers",
        "japan-2-story-multiply",
    ],
)
def test_twenty_days_have_many_settings_and_no_sheet_has_one_twice(name):
    settings = yaml.safe_load(next((ROOT / "configs").glob(f"*/{name}.yaml")).read_text(encoding="utf-8"))
    sheets = worksheets.generate(settings | {"seed": 1, "sheets": 20})["sheets"]
    days = [[each["given"]["setting"] for each in sheet["problems"]] for sheet in sheets]
    assert all(len(set(day)) == len(day) > 2 for day in days)
    assert len({each for day in days for each in day}) >= (9 if "signed" in name else 18)


@pytest.mark.parametrize(("country", "order"), [("japan", ("size", "groups")), ("us", ("groups", "size"))])
def test_a_product_is_in_the_countrys_order(country, order):
    section = {"topic": "story", "situation": "array-product", "count": 4}
    for problem, _, key in drawn(section, country=country, grade=3, language="en"):
        english = next(each.text for each in problem.given.tellings if each.language == "en")
        numbers = dict(zip(("groups", "size"), re.findall(r"\d+", english), strict=True))
        equation = f"{numbers[order[0]]} × {numbers[order[1]]} = {problem.answer.values[0]}"
        assert equation in [ink.shape.text for ink in texts(key)]


@pytest.mark.parametrize(("grade", "task", "most"), [("k", "add", 10), (1, "add", 20), (3, "multiply", 100)])
def test_numbers_keep_to_the_grade(grade, task, most):
    for each in problems({"topic": "story", "task": task}, country="us", grade=grade, sheets=4):
        assert max(map(int, [*re.findall(r"\d+", each["typed"]), *each["blanks"]])) <= most
        assert grade == 1 or ("picture" in each["given"]) == (grade == "k")


def test_pictures_show_the_numbers():
    for problem, sheet, _ in drawn({"topic": "story", "count": 8}, grade="k"):
        first, sign, second = problem.given.equation.split()[:3]
        icons = sum(isinstance(ink.shape, Icon) for ink in sheet)
        strokes = sum(isinstance(ink.shape, Line) and ink.shape.role == "given" for ink in sheet)
        assert (icons, strokes) == (
            (int(first), int(second)) if sign == "-" else (int(first) + int(second), 0)
        )


def labelled_cells(sheet):
    cells = [ink for ink in sheet if isinstance(ink.shape, Box) and ink.shape.role == "hint"]
    return [(cell, "".join(ink.shape.text for ink in texts(sheet) if ink.overlaps(cell))) for cell in cells]


@pytest.mark.parametrize("situation", ["bigger-more", "bigger-fewer", "smaller-more", "smaller-fewer"])
def test_comparison_bars_are_in_proportion_and_dash_the_difference(situation):
    for problem, sheet, _ in drawn({"topic": "story", "situation": situation, "bars": True, "count": 4}):
        cells = labelled_cells(sheet)
        big, small, gap = (problem.answer.values[0] if text == "?" else int(text) for _, text in cells)
        assert big == small + gap and [cell.shape.dashed for cell, _ in cells] == [False, False, True]
        assert re.search(
            rf"\b{gap} (more|fewer)", problem.given.tellings[0].text.replace("}", "").replace("{", "")
        )
        if min(small, gap) / big > 0.13:
            assert cells[1][0].shape.width / cells[0][0].shape.width == pytest.approx(small / big)


@pytest.mark.parametrize("country", ["japan", "us"])
def test_bars_have_a_cell_for_each_group_unless_that_is_the_answer(country):
    for situation in ("array-product", "array-count"):
        section = {"topic": "story", "situation": situation, "bars": True, "count": 3}
        for problem, sheet, _ in drawn(section, country=country, grade=3):
            english = next(each.text for each in problem.given.tellings if each.language == "en")
            first, size = re.findall(r"\d+", english)
            labels = [text for cell, text in labelled_cells(sheet) if not cell.shape.dashed]
            assert labels == [size] * (int(first) if situation == "array-product" else 1)


@pytest.mark.parametrize(
    ("equation", "blank"),
    [
        ("12 - 5 = _", 7),
        ("１２－□＝５", 7),
        ("_ - 5 = 7", 12),
        ("3 x ? = 12", 4),
        ("20 ÷ _ = 4", 5),
        ("(1,200 - 300) / 9 = _ boxes", 100),
        ("26/4 = _ round up", 7),
        ("26 / 4 = _ round down cars", 6),
        ("26 / 4 = _ remainder", 2),
        ("1 1/2 + 3/4 = _ m", "9/4"),
        ("3 * 2.50 = _", "7.5"),
        ("25% * 80 = _", 20),
        ("_% * 80 = 20", 25),
        ("-3 - (-5) = _ °C", 2),
        ("n + n = 10", 5),
    ],
)
def test_a_typed_equation_is_solved(equation, blank):
    assert solve("story", "A story. | " + equation)["blanks"] == [blank]


@pytest.mark.parametrize(
    ("given", "said"),
    [
        ("Mia has 12.", "then `|`"),
        ("| 1 + 1 = _", "then `|`"),
        ("A | _ + _ = 10", "2 blanks"),
        ("A | 3 + 4 = 7", "0 blanks"),
        ("A | 0 * _ = 0", "many numbers fit"),
        ("A | 0 * _ = 3", "no number fits"),
        ("A | 5 / 0 = _", "no number fits"),
        ("A | 14 / 4 = _ R 2", "cannot be read"),
        ("A | 14 / 4 = _ up", "cannot be read"),
        ("A | 9:40 + 20 = _", "cannot be read"),
        ("A | 2 + 2 = _ remainder", "must follow a division"),
        ("A | 999999 * 999999 = _", "may not be larger"),
        ("A | " + "(" * 99, "more than 41"),
    ],
)
def test_a_typed_story_without_one_answer_is_refused(given, said):
    assert said in refused({"topic": "story", "given": [given]})


def test_the_check_refuses_near_misses():
    for equation, right in {
        "26 / 4 = _ round up": 7,
        "24 / 4 = _ round up": 6,
        "26 / 4 = _ remainder": 2,
    }.items():
        assert [each for each in range(12) if fits(equation, Fraction(each))] == [right]


def test_typed_text_is_printed_just_as_it_is(tmp_path):
    own = ["1. Mai: Ann, Bo; and Cy | have 1,200 {5} 3/4 ½!", "あめが１２こ、５こ 食べました。のこりは？"]
    path = tmp_path / "own.yaml"
    path.write_text(
        f"language: ja\ngrade: 1\nsections:\n  - topic: story\n    given: {own[0]} | 1,200 - 5 = _\n"
        f"  - topic: story\n    given:\n      - {own[1]}｜１２－５＝□こ\n",
        encoding="utf-8",
    )
    assert {*own, "こ"} <= {ink.shape.text for ink in texts(Pages(path).pupil[0])}


def test_a_german_teacher_types_a_decimal_comma():
    [problem] = problems({"topic": "story", "given": "2,50 € mal 3 | 3 · 2,50 = _ €"}, language="de")
    assert (problem["typed"], problem["blanks"]) == ("2,50 € mal 3 | 3 * 2.50 = _ €", ["7.5"])


def test_options_are_heeded_or_refused():
    found = problems(
        {"topic": "story", "about": "length", "numbers": "decimals", "max": 30, "count": 3}, grade=5
    )
    assert all(each["given"]["about"] == "length" and float(each["blanks"][0]) <= 30 for each in found)
    assert all("." in each["given"]["equation"] for each in found)
    for each in problems({"topic": "story", "tables": 7}, grade=3):
        assert each["task"] == "multiply" and "7" in each["given"]["equation"].split()
    assert "multiply" in refused({"topic": "story", "task": "add", "situation": "remainder-up"})
    assert "bars" in refused({"topic": "story", "situation": "remainder-up", "bars": True})


def test_a_record_reprints_in_any_language_without_the_story_files(tmp_path, monkeypatch):
    source = config({"topic": "story", "task": "steps", "count": 4}, grade=3, country="us")
    sheet, _, record = worksheets.build(source, tmp_path)
    monkeypatch.setattr(choosing, "stories", None)
    monkeypatch.setattr("worksheets.topics.story.tasks.stories", None)
    printed = {}
    for language in CODES:
        assert cli("reprint", record, "--language", language, "-o", tmp_path / language).status == 0
        [printed[language]] = pdf_texts(tmp_path / language / "worksheet-reprint.pdf")
    assert [printed["en"]] == pdf_texts(sheet)
    assert "Wie viele" in printed["de"] and "How" not in printed["de"]
    assert not re.search("[a-z]{5}", printed["ja"]) and "《" not in printed["ja"]


@pytest.mark.parametrize(
    "damage",
    [{"equation": "1 +"}, {"tellings": []}, {"tellings": [{"text": 1}]}, {"situation": "x"}],
    ids=str,
)
def test_a_damaged_story_in_a_record_is_reported(damage, tmp_path):
    record = json.loads((INPUTS / "format-1/story.json").read_bytes())
    record["sheets"][0]["problems"][0]["given"] |= damage
    (tmp_path / "story.json").write_text(json.dumps(record), encoding="utf-8")
    run = cli("reprint", tmp_path / "story.json", "-o", tmp_path)
    assert run.status and "damaged" in run.err


def documented_files():
    page = (ROOT / "docs/topics/story.md").read_text(encoding="utf-8")
    return re.findall(r"```yaml\n(.*?)```", page.partition("## Adding a story")[2], re.DOTALL)


@pytest.mark.parametrize("index", [0, 1])
def test_a_teachers_file_is_used_and_prints_no_english_on_a_german_sheet(index, tmp_path, monkeypatch):
    (tmp_path / "own.yaml").write_text(documented_files()[index], encoding="utf-8")
    monkeypatch.setattr(choosing, "stories", lambda: stories(tmp_path))
    section = {"topic": "story", "level": "easy", "max": 23 + index, "count": 1}
    assert "How many" in Pages(config(section, country="us")).text()
    assert "How" not in Pages(config(section, country="us", language="de")).text()


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("take-result", "taking", "`taking`"),
        ("{change}", "{chang}", "{change}"),
        ("How many", "{colour}", "`colour`"),
        ("3 to 30", "30 to 3", "30 to 3"),
        ("stories:", "stories: [", "own.yaml"),
    ],
)
def test_a_mistake_in_a_story_file_is_named(old, new, said, tmp_path):
    (tmp_path / "own.yaml").write_text(documented_files()[0].replace(old, new), encoding="utf-8")
    with pytest.raises(Refusal) as caught:
        stories(tmp_path)
    assert said in cause_and_remedy(caught.value.errors[0])[0]


@pytest.mark.parametrize(
    ("settings", "top", "words"),
    [
        ({"about": "signed", "level": "easy"}, {}, "Write the number with its sign."),
        ({"situation": "below-zero"}, {}, "Write the number with its sign."),
        ({"about": "signed"}, {}, "an equation if there is a line"),
        ({"about": "signed", "level": "hard"}, {}, "Write an equation and"),
        ({"about": "signed", "level": "easy"}, {"roster": [{"name": "Al", "level": "hard"}]}, "an equation"),
        ({"about": "signed", "level": "hard"}, {"roster": [{"name": "Al", "level": "easy"}]}, "its sign."),
    ],
)
def test_the_instruction_asks_for_an_equation_only_where_stories_have_one(settings, top, words):
    section = {"topic": "story", "task": "measures", "count": 3, **settings}
    assert words in Pages(config(section, country="us", grade=6, **top)).text()
