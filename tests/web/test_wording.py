"""The page speaks of its controls in its own language, and never in the words of a config."""

import json
import re

import pytest

from tests.support import ROOT
from worksheets.config.model import Config, SectionSettings
from worksheets.core.errors import Message
from worksheets.core.levels import LEVELS
from worksheets.families import families
from worksheets.web.catalogue import catalogue
from worksheets.web.service import answer
from worksheets.web.wording import TYPED_FIELD, for_the_page
from worksheets.words import LANGUAGES, family_folder, own_phrases, phrases, stem_of
from worksheets.words.reporting import _MESSAGES, templates_of

WORDS = ROOT / "worksheets/web/words"
# These arise only on the command line, or from the text of a file, whose own words they must use.
ELSEWHERE = [
    "empty_config", "not_a_config", "empty_day", "book_in_book", "too_many_pngs", "unknown_preset",
    "misspelt_preset", "no_configs", "cannot_write", "disk_full", "only_by_sheet", "ports_busy", "bad_yaml",
    "no_marks_table", "marks_of_another_record", "wrong_needs_one_sheet", "marks_which_sheet",
    "story.name_in_file", "story.odd_file", "program_missing", "pip_missing", "download_failed",
    "wrong_download", "node_failed", "cache_unusable", "layout_replaced",
]  # fmt: skip
# These list words that a teacher's own problem is typed in.
TYPED = ["fraction.cannot_cut", "shape.few_choices", "shape.unclear_count", "percent.odd_rate"]
ALSO_GERMAN = {
    "form",
    "name",
    "text",
    "format",
    "start",
    "links",
    "rest",
    "also",
    "an",
    "in",
    "so",
    "hand",
    "art",
    "system",
}


def config_words(family):
    words = {*LEVELS, "true", "false", *Config.model_fields, *SectionSettings.model_fields}
    for each in [family] if family else families():
        words |= {each.name, *(task.name for task in each.tasks), *each.options.offered()}
        words |= {choice for reader in each.options.readers().values() for choice in reader.choices}
    return {word for word in words if len(word) > 2 and word[0].isalpha()}


def messages(language):
    yield from ((None, code) for code in phrases(_MESSAGES, language) if code != "this")
    for family in families():
        own = (key for key in phrases(family_folder(family.name), language) if key.startswith("message."))
        yield from ((family, key.replace("message", family.name, 1)) for key in own)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_message_has_a_word_of_a_config(language):
    found = []
    for family, code in messages(language):
        template = " ".join(templates_of(code, language))
        values = dict.fromkeys(re.findall(r"(?<!\{)\{(\w+)\}", template), "☆")
        values |= {"setting": "count", "level": "easy", "levels": ("starter", "hard")}
        text = " ".join(for_the_page(Message(code, ("sections", 0, "count"), values), language))
        # An example of what to type stays as it is.
        text = re.sub(
            "[「„“][^「„“」]*?%s[^「„“」]*?[」“”]" % ("" if re.search(TYPED_FIELD, template) else r"\d"),
            "",
            text,
        )
        words = set() if language == "en" else config_words(family) & set(re.findall(r"[A-Za-z_äöüß]+", text))
        is_syntax = re.search(r"`|\{|--[a-z]|worksheets (?:build|list|init|marks)|[“„「][a-z_]+: ", text)
        if code not in (*ELSEWHERE, *TYPED) and (
            is_syntax or words - (ALSO_GERMAN if language == "de" else set())
        ):
            found.append(f"{code} {words}: {text}")
    assert found == []


@pytest.mark.parametrize(
    ("section", "has", "lacks"),
    [
        (
            {"puzzle": "drill", "form": "column", "max": 5, "level": "hard", "carries": 3},
            "むずかしい",
            "column|hard|carries",
        ),
        ({"puzzle": "stairs", "moves": {"paper": 99}}, "パー", "用紙|paper"),
        ({"puzzle": "chain", "task": "score", "level": "expert"}, "点数を求める", "score|expert|starter"),
        ({"puzzle": "pyramid", "given": ["_; 1 2"], "count": 3}, "自作の問題", "given|count"),
        (
            {"puzzle": "count", "task": "ordinal", "given": ["place=9 of=3"]},
            "自作の問題|「of」|「place=",
            "given",
        ),
    ],
    ids=lambda value: value["puzzle"] if isinstance(value, dict) else "",
)
def test_real_messages_are_in_the_pages_words(section, has, lacks):
    draft = {"name": "x", "config": {"seed": "1", "sections": [section]}}
    answered = answer("preview", json.dumps({"draft": draft}).encode(), "ja")
    text = " ".join(
        each["cause"] + each["remedy"] for each in answered.get("mistakes") or answered["reply"]["warnings"]
    )
    assert re.search(has, text) and not re.search(lacks, text), text


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_option_has_a_control_and_every_phrase_a_translation(language):
    assert set(map(stem_of, own_phrases(WORDS, language))) == set(map(stem_of, own_phrases(WORDS, "en")))
    for family in families():
        assert list(catalogue(language)["families"][family.name]["options"]) == family.options.offered()


def test_every_phrase_that_a_script_says_exists():
    scripts = "".join(path.read_text(encoding="utf-8") for path in (WORDS.parent / "static").glob("*.js"))
    assert set(re.findall(r'say\("([\w.]+)"', scripts)) <= set(map(stem_of, own_phrases(WORDS, "en")))
