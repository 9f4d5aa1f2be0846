"""The words of sheets and messages, a YAML file for each language. A family keeps its own beside its code."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from worksheets.words.japanese import for_grade

LANGUAGES = ("en", "ja", "de")
ADULT = 99  # the grade of a teacher or parent

_AMERICAN = {"eighbour": "eighbor", "olour": "olor", "entre": "enter", "Maths": "Math"}
_HERE = Path(__file__).parent
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@cache
def phrases(folder: Path, language: str) -> dict[str, Any]:
    """A words file with its nested keys joined by dots."""
    return dict(_flatten(yaml.load((folder / f"{language}.yaml").read_bytes(), _LOADER)))


def _flatten(tree: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in tree.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


@cache
def _in_american_spelling(phrase: str) -> str:
    """The English words are British. A name in braces is left alone."""
    return re.sub(
        rf"\{{\w+\}}|{'|'.join(_AMERICAN)}", lambda found: _AMERICAN.get(found[0], found[0]), phrase
    )


def family_folder(family: str) -> Path:
    return _HERE.parent / "puzzles" / family / "words"


class Words:
    """The phrases for one language and grade: a family's own first, then the shared ones."""

    def __init__(
        self, language: str, grade: int | None = ADULT, family: str | None = None, american: bool = False
    ) -> None:
        self._language, self._grade, self._american = language, grade, american and language == "en"
        self._phrases = phrases(_HERE, language) | (
            phrases(family_folder(family), language) if family else {}
        )

    def __contains__(self, key: str) -> bool:
        return key in self._phrases

    def say(self, key: str, /, **values: object) -> str:
        """A phrase with its values put in. One that has `one` and `other` forms goes by `count`."""
        if key not in self._phrases and f"{key}.other" in self._phrases:
            key += ".one" if values["count"] == 1 and f"{key}.one" in self._phrases else ".other"
        template: str = self._phrases[key]
        if self._language == "ja":
            template = for_grade(template, self._grade)
        if self._american:
            template = _in_american_spelling(template)
        return template.format_map(values)
