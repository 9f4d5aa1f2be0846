"""The words of sheets and messages, a YAML file for each language. A family keeps its own beside its code."""

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from worksheets.core.data_files import FAMILY_HOMES, names_in, read_data
from worksheets.words.japanese import for_grade

_HERE = Path(__file__).parent
LANGUAGES = ("en", *(name for name in names_in(_HERE) if name != "en" and "-" not in name))
ADULT = 99  # the grade of a teacher or parent


@cache
def own_phrases(folder: Path, name: str) -> dict[str, Any]:
    """One words file, with its nested keys joined by dots."""
    path = folder / f"{name}.yaml"
    return dict(_flatten(read_data(path))) if path.is_file() else {}


@cache
def phrases(folder: Path, language: str) -> dict[str, Any]:
    """A language's phrases, and the English ones for whatever it lacks."""
    own = own_phrases(folder, language)
    stems = {stem_of(key) for key in own}
    return {key: text for key, text in own_phrases(folder, "en").items() if stem_of(key) not in stems} | own


def stem_of(key: str) -> str:
    """Without the form that a count chooses."""
    stem, _, form = key.rpartition(".")
    return stem if form in ("one", "other") or form.startswith("ending_") else key


def _flatten(tree: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in tree.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def family_folder(family: str) -> Path:
    return next(path for home in FAMILY_HOMES if (path := _HERE.parent / home / family).is_dir()) / "words"


class Words:
    """The phrases for one language and grade: a family's own first, then the shared ones."""

    def __init__(
        self,
        language: str,
        grade: int | None = ADULT,
        family: str | None = None,
        spelling: str = "",
        has_ruby: bool = False,
    ) -> None:
        self._language, self._grade, self._has_ruby = language, grade, has_ruby
        self._folders = [_HERE, family_folder(family)] if family else [_HERE]
        self._phrases: dict[str, str] = {}
        for folder in self._folders:
            self._phrases |= phrases(folder, language) | own_phrases(folder, f"{language}-{spelling}")

    def __contains__(self, key: str) -> bool:
        return key in self._phrases

    def say(self, key: str, /, **values: object) -> str:
        """A phrase with its values put in.

        One with several forms goes by `count`: `one`, then by its last digit, as in `ending_3`, then `other`.
        """
        if key not in self._phrases and f"{key}.other" in self._phrases:
            count = values["count"]
            forms = ("one" if count == 1 else "", f"ending_{str(count)[-1]}", "other")
            key = next(f"{key}.{form}" for form in forms if f"{key}.{form}" in self._phrases)
        if key not in self._phrases:
            raise LookupError(f"the word key `{key}` is missing from {self._folders[-1] / 'en.yaml'}")
        template = self._phrases[key]
        return (
            for_grade(template, self._grade, self._has_ruby) if self._language == "ja" else template
        ).format_map(values)

    def label(self, key: str) -> str:
        """For a listing, in which one family's missing phrase must not hide all the others."""
        return self.say(key) if key in self else ""

    def label_like(self, start: str, end: str) -> str:
        """The first label whose key has this start and this last part."""
        return self.label(
            next((key for key in self._phrases if key.startswith(start) and key.endswith(f".{end}")), "")
        )


def family_summary(family: str) -> str:
    return Words("en", family=family).label("summary")
