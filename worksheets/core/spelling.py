"""The many ways to type one word or number, brought to one."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from functools import lru_cache

_SYNTAX = str.maketrans(
    dict.fromkeys("‐‑‒–—―−", "-")
    | dict.fromkeys("〜∼", "~")
    | dict.fromkeys("\u200b\u200c\u200d\u2060\ufeff\u00ad", "")
    | {"、": ",", "。": ".", "\t": " ", "⁄": "/"}
)
_APOSTROPHES = str.maketrans(dict.fromkeys("’‘ʼ´`", "'"))
KATAKANA_AS_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
# The Japanese input method types a long-vowel mark for the minus key.
_LONG_VOWEL_AS_DASH = r"(?<![ぁ-ヿ])ー"
# NFKC would turn 1½ into 11/2, and 2² into 22.
_VULGAR_FRACTION = r"(?<=\d)(?=[¼-¾⅐-⅞²³¹⁰-⁹])"
# Before raised digits that are no numerator: 2³ is 2^3.
_POWER = r"(?:(?<=[\d)）])|(?<=(?<![A-Za-z])[A-Za-z]))(?=[⁰¹²³⁴-⁹]+(?![⁰¹²³⁴-⁹⁄]|/[₀-₉]))"
_COMPATIBILITY_IDEOGRAPHS = "([\uf900-\ufaff\U0002f800-\U0002fa1f]+)"
_INVISIBLE = "[\u200b\u2060\ufeff\u00ad\ufe0e\ufe0f\u200e\u200f\u202a-\u202e]"

# The closed table of other words for a setting or a value. A word counts only where its meaning is allowed.
_SYNONYMS = {
    "en": "english 英語 englisch en_us en_gb",
    "ja": "japanese 日本語 japanisch jp ja_jp",
    "de": "german deutsch ドイツ語 de_de",
    "us": "usa america united_states アメリカ",
    "england": "uk イギリス",
    "japan": "日本",
    "germany": "deutschland ドイツ",
    "k": "kindergarten reception vorschule 年長 幼稚園",
    "language": "lang",
    "puzzle": "topic",
    "answer_colour": "answer_color",
    "colours": "colors color",
    "max": "maximum",
    "min": "minimum",
    "carries": "carry borrows borrow",
    "letter": "us_letter",
    "b4": "jis_b4",
    "b5": "jis_b5",
    "shuffled": "shuffle random",
    "true": "yes on はい ja",
    "false": "no off いいえ nein",
    "starter": "1 入門 einstieg",
    "easy": "2 やさしい かんたん leicht",
    "medium": "3 ふつう 普通 mittel",
    "hard": "4 むずかしい 難しい schwer",
    "expert": "5 発展 experte",
    "+": "add addition plus sum たし算 たしざん 足し算",
    "-": "subtract subtraction minus ひき算 ひきざん 引き算",
    "*": "× x · ⋅ ∙ ・ ✕ multiply multiplication times かけ算 かけざん 掛け算",
    "/": "÷ : divide division わり算 わりざん 割り算",
}
_MEANINGS: dict[str, list[str]] = {}
for _meaning, _words in _SYNONYMS.items():
    for _word in _words.split():
        _MEANINGS.setdefault(_word, []).append(_meaning)


def plain(text: str) -> str:
    """Syntax in its ASCII form: full-width digits and signs, dashes and odd spaces. Never for titles."""
    if text.isascii():
        return text.replace("\t", " ").strip()
    text = re.sub(_VULGAR_FRACTION, " ", re.sub(_POWER, "^", text))
    text = unicodedata.normalize("NFKC", text).translate(_SYNTAX)
    return re.sub(_LONG_VOWEL_AS_DASH, "-", text).strip()


def name_key(name: str) -> str:
    """What a name has in every list and table, whatever its case, its spaces and its apostrophe."""
    return "".join(plain(name.translate(_APOSTROPHES)).casefold().split())


def fold(word: str) -> str:
    """A word without its case, and with `_` between its parts."""
    return re.sub(r"(?<=\w)[ _-]+(?=\w)", "_", plain(word).casefold())


def stem(word: str) -> str:
    """What all spellings of one setting's name have in common."""
    folded = fold(word)
    return _MEANINGS.get(folded, [folded])[0].removesuffix("s")


@lru_cache(maxsize=64)
def _by_fold(known: tuple[str, ...]) -> dict[str, str]:
    return {fold(each): each for each in known}


def recognise(word: str, known: Collection[str]) -> str | None:
    """The known word that `word` is a spelling, synonym or plural of."""
    if word in known:
        return word
    folded = fold(word)
    by_fold = _by_fold(tuple(known))
    singular = folded[:-1] if len(folded) > 2 and folded.endswith("s") else folded
    forms = (folded, *_MEANINGS.get(folded, ()), folded + "s", singular, *_MEANINGS.get(singular, ()))
    return next((by_fold[form] for form in forms if form in by_fold), None)


def synonyms(word: str) -> list[str]:
    return _SYNONYMS.get(word, "").split()


def nearest(word: str, known: Iterable[str]) -> str | None:
    """A likely meaning of a misspelt word, to suggest and never to assume."""
    from difflib import get_close_matches

    return next(iter(get_close_matches(fold(word[:60]), list(known), n=1, cutoff=0.65)), None)


def own_text(text: str) -> str:
    """A title or name with its own characters: composed, and without invisible marks.

    NFC would also replace name kanji such as U+FA19, so those are spared.
    """
    if text.isascii():
        return text.replace("\t", " ").strip()
    pieces = re.split(_COMPATIBILITY_IDEOGRAPHS, re.sub(_INVISIBLE, "", text).replace("\t", " "))
    pieces[::2] = [unicodedata.normalize("NFC", piece) for piece in pieces[::2]]
    return "".join(pieces).strip()
