import re
import shutil
import string

import pytest

from tests.support import ROOT, pdf_texts, process
from worksheets.core.errors import message
from worksheets.core.settings import Nested
from worksheets.families import families, family_names
from worksheets.families.topic import Topic
from worksheets.words import LANGUAGES, family_folder, own_phrases, phrases, stem_of
from worksheets.words.japanese import for_grade, untaught
from worksheets.words.reporting import cause_and_remedy

WORDS = ROOT / "worksheets" / "words"


def placeholders(phrase):
    return {name for _, name, _, _ in string.Formatter().parse("".join(phrase)) if name}


# A new language needs only the words that sheets print. These have every word.
COMPLETE = ("en", "ja", "de")
NOT_ON_SHEETS = ("message.", "option.", "choice.", "part.", "task_name.", "level_help.", "summary")
FOLDERS = {
    "sheets": WORDS,
    "messages": WORDS / "messages",
    "page": ROOT / "worksheets/web/words",
    "commands": ROOT / "worksheets/cli/words",
}
FOLDERS |= {name: family_folder(name) for name in family_names()}


def keys_in(folder, name):
    return set(map(stem_of, own_phrases(folder, name)))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", FOLDERS)
def test_every_language_has_every_phrase(name, language):
    folder = FOLDERS[name]
    english, own = keys_in(folder, "en"), keys_in(folder, language)
    needed = english
    if language not in COMPLETE:
        needed = {
            key
            for key in english
            if name not in ("messages", "page", "commands") and not key.startswith(NOT_ON_SHEETS)
        }
    assert sorted(needed - own) == [], f"missing from {folder / language}.yaml"
    assert sorted(own - english) == [], f"missing from {folder / 'en'}.yaml"
    messages = own_phrases(folder, "en")
    for key, phrase in own_phrases(folder, language).items():
        if isinstance(phrase, list):
            assert len(phrase) == 2 and placeholders(phrase) <= placeholders(messages[key]) | {"setting"}, key


@pytest.mark.parametrize("family", families(), ids=family_names())
def test_a_family_has_the_words_that_its_code_and_the_listings_need(family):
    folder = family_folder(family.name)
    needed = {"name", "summary", *(f"level_help.{level}" for level in family.levels)}
    needed |= {f"task_name.{task.name}" for task in family.tasks}
    if isinstance(family, Topic):
        needed |= {f"title.{task.name}" for task in family.tasks}
    for name in family.options.offered():
        reader = family.options.readers()[name]
        needed.add(f"option.{name}")
        if isinstance(reader, Nested):
            needed |= {f"part.{name}.{part}" for part in reader.model.model_fields}
        needed |= {f"choice.{name}.{choice}" for choice in reader.choices if choice.isalpha()}
    for path in folder.parent.glob("*.py"):
        needed |= set(re.findall(r'say\(\s*"([\w.-]+)"\s*[,)]', path.read_text(encoding="utf-8")))
    assert sorted(needed - keys_in(folder, "en") - keys_in(WORDS, "en")) == [], (
        f"missing from {folder}/en.yaml"
    )


@pytest.mark.parametrize("name", ["sheets", *family_names()])
def test_american_words_replace_only_what_exists_and_leave_no_british_spelling(name):
    english, american = own_phrases(FOLDERS[name], "en"), own_phrases(FOLDERS[name], "en-us")
    assert sorted(american.keys() - english.keys()) == []
    british = re.compile(
        r"colour|neighbour|favourite|(cen|me|li)tres?\b|maths|grey|practise|trapezium", re.IGNORECASE
    )
    printed = {key: text for key, text in (english | american).items() if not key.startswith(NOT_ON_SHEETS)}
    assert [key for key, text in printed.items() if british.search(re.sub(r"{\w+}", "", text))] == []


@pytest.fixture
def edited_package(tmp_path):
    """A copy of the package to change, and a way to run its command line."""
    for name in ("worksheets", "configs", "layouts"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("__pycache__"))
    return tmp_path / "worksheets", lambda *arguments: process(
        *arguments, cwd=tmp_path, PYTHONPATH=str(tmp_path)
    )


def test_a_missing_summary_breaks_no_listing(edited_package):
    package, run = edited_package
    path = package / "topics/round/words/en.yaml"
    path.write_text(re.sub("(?m)^summary:.*", "", path.read_text(encoding="utf-8")), encoding="utf-8")
    for command in (["make", "--help"], ["list", "puzzles"], ["make", "round"]):
        done = run(*command)
        assert done.returncode == 0 and b"round" in done.stdout and b"leading digits," not in done.stdout


def test_a_new_language_needs_only_its_sheet_words(edited_package, tmp_path):
    package, run = edited_package
    (package / "words/fr.yaml").write_text("field: {name: Prénom}\n", encoding="utf-8")
    (package / "puzzles/pyramid/words/fr.yaml").write_text("name: Pyramides\n", encoding="utf-8")
    assert run("make", "pyramid", "--language", "fr").returncode == 0
    [text] = pdf_texts(tmp_path / "out/pyramid.pdf")
    assert "Pyramides" in text and "Prénom" in text
    assert cause_and_remedy(message("no_pupils"), "fr") == cause_and_remedy(message("no_pupils"), "en")


def test_every_code_has_a_message_and_every_message_a_use():
    source = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "worksheets").rglob("*.py"))
    messages = set(phrases(WORDS / "messages", "en"))
    for name in family_names():
        own = [key for key in phrases(family_folder(name), "en") if key.startswith("message.")]
        messages |= {key.replace("message", name, 1) for key in own}
    assert set(re.findall(r'(?:refusal|[Mm]essage|warn)\(\s*"([a-z_.]+)"\s*[,)]', source)) - messages == set()
    assert [code for code in messages if f'"{code}"' not in source and "." not in code] == []


@pytest.mark.parametrize(
    ("grade", "expected"),
    [
        (0, "うえの かずの もんだい"),
        (1, "うえの かずの もんだい"),
        (None, "上の かずの もんだい"),
        (3, "上の数のもんだい"),
        (4, "上の数の問題"),
    ],
)
def test_japanese_is_written_for_the_grade(grade, expected):
    assert for_grade("上《うえ》の 数《かず》の 問題《もんだい》", grade) == expected


@pytest.mark.parametrize(
    ("year", "kanji"),
    [(1, "年名月日上下左右入"), (2, "組番前答数計算点同合書方"), (3, "問題式横勝負次"), (6, "段魔陣")],
)
def test_kanji_are_used_only_after_their_year(year, kanji):
    assert untaught(kanji, year) == list(kanji)
    assert year == 6 or untaught(kanji, year + 1) == []
