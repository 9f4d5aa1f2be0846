"""Finding presets by words, in English or in their own language, however those are spelt."""

import re
import unicodedata
from functools import cache, lru_cache

from worksheets.config.bundled import Preset
from worksheets.core.spelling import KATAKANA_AS_HIRAGANA, recognise, synonyms
from worksheets.families import family_names
from worksheets.words import LANGUAGES, Words, family_folder, phrases
from worksheets.words.japanese import readings_in

_UMLAUTS = re.compile("(?<=[aou])e")
_texts: dict[str, str] = {}  # by the name of a bundled preset


def matches(preset: Preset, query: str) -> bool:
    """Whether it has every word of the query."""
    if preset.name not in _texts:
        _texts[preset.name] = _text_of(preset)
    return all(any(_has(_texts[preset.name], each) for each in _spellings(word)) for word in query.split())


def _text_of(preset: Preset) -> str:
    own = [preset.name, preset.topic, preset.title or "", preset.strand or ""]
    for language in ("en", preset.language) if preset.country else LANGUAGES:
        own.append(_words(language, None).label(f"strand.{preset.strand}"))
        for name, section in preset.sections:
            keys = [
                "name",
                *(f"{kind}.{section.get('task')}" for kind in ("task_name", "task")),
                *(f"choice.{k}.{v}" for k, v in section.items()),
            ]
            own += [*map(_words(language, name).label, keys), section.get("title", "")]
    return " ".join(own)


@cache
def _words(language: str, family: str | None) -> Words:
    return Words(language, family=family)


def _spellings(word: str) -> list[str]:
    """足し算 is たし算 too, and times is multiplication."""
    operation = recognise(word, ("+", "-", "*", "/")) if len(word) > 1 else None
    return [word, *(each for each in synonyms(operation or "") if len(each) > (4 if each.isascii() else 2))]


def _has(text: str, word: str) -> bool:
    """A young grade's title has ひっ算 where the teacher types 筆算 or ひっさん."""
    if _folded(word) in _folded(text):
        return True
    if word.isascii():
        return False
    pattern, readings = _readings()
    kana = _folded(pattern.sub(lambda found: readings[found[0]], word))
    # Only whole words are read, or とけい would be found in 式と計算.
    spelt = pattern.sub(
        lambda found: readings[found[0]] if _folded(readings[found[0]]) in kana else found[0], text
    )
    return kana in _folded(spelt)


@lru_cache(maxsize=2048)
def _folded(text: str) -> str:
    """Without case, accents or spaces. A voiced kana loses its marks too, since 算 is さん or ざん."""
    bare = (
        each for each in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(each)
    )
    return _UMLAUTS.sub("", "".join("".join(bare).split()).translate(KATAKANA_AS_HIRAGANA))


@cache
def _readings() -> tuple[re.Pattern[str], dict[str, str]]:
    """Of the kanji words that the sheets use."""
    texts = (str(text) for name in family_names() for text in phrases(family_folder(name), "ja").values())
    readings = dict(pair for text in texts for pair in readings_in(text))
    return re.compile("|".join(sorted(readings, key=len, reverse=True))), readings
