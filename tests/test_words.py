import re
import string

import pytest

from tests.support import ROOT
from worksheets.words import LANGUAGES, phrases
from worksheets.words.japanese import for_grade, untaught

WORDS = ROOT / "worksheets" / "words"


def placeholders(phrase):
    return {name for _, name, _, _ in string.Formatter().parse("".join(phrase)) if name}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("folder", [WORDS, WORDS / "messages"], ids=["sheets", "messages"])
def test_every_language_has_every_phrase(folder, language):
    english, other = phrases(folder, "en"), phrases(folder, language)
    assert other.keys() == english.keys()
    assert [key for key in other if placeholders(other[key]) - placeholders(english[key]) - {"setting"}] == []


def test_every_code_has_a_message_and_every_message_a_use():
    source = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "worksheets").rglob("*.py"))
    messages = set(phrases(WORDS / "messages", "en"))
    for folder in (ROOT / "worksheets" / "puzzles").glob("*/words"):
        own = [key for key in phrases(folder, "en") if key.startswith("message.")]
        messages |= {key.replace("message", folder.parent.name, 1) for key in own}
    assert set(re.findall(r'(?:refusal|[Mm]essage|warn)\(\s*"([a-z_.]+)"\s*[,)]', source)) - messages == set()
    assert [code for code in messages if f'"{code}"' not in source and "." not in code] == []


@pytest.mark.parametrize(
    ("grade", "expected"),
    [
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
