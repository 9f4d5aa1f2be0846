"""A config's words as the page shows them: settings by their controls' labels, and values by their names."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

from worksheets.core.errors import FieldPath
from worksheets.families import family, family_names
from worksheets.families.topic import Topic
from worksheets.families.typed_fields import readers_of
from worksheets.words import Words, phrases


def page_words(language: str) -> dict[str, str]:
    return phrases(Path(__file__).parent / "words", language)


@cache
def _words(language: str, name: str | None) -> Words:
    return Words(language, family=name)


def family_at(path: FieldPath, config: object) -> str | None:
    """That of the section which a path leads through."""
    found, here = None, config
    for step in path:
        try:
            here = here[step]  # type: ignore[index]
        except (LookupError, TypeError):
            break
        if isinstance(here, Mapping) and here.get("puzzle") in family_names():
            found = here["puzzle"]
    return found


class Labels:
    def __init__(self, language: str, name: str | None, path: FieldPath) -> None:
        self._language, self._page, self._own = language, page_words(language), _words(language, name)
        self._family = name
        self._names = [part for part in path if isinstance(part, str)]

    def quoted(self, text: str) -> str:
        return self._page["quoted"].format(text=text)

    def is_typed_field(self, name: str) -> bool:
        """Of the teacher's own problem that the message is about."""
        if not (self._family and "given" in self._names):
            return False
        found = family(self._family)
        return isinstance(found, Topic) and any(name in readers_of(task) for task in found.parts.values())

    def _of_setting(self, name: str) -> str | None:
        kinds = ("section", "option", "day") if "sections" in self._names else ("option", "section", "day")
        own = (f"option.{name}", *(f"part.{parent}.{name}" for parent in self._names))
        found = [*map(self._own.label, own), *(self._page.get(f"{kind}.{name}") for kind in (*kinds, "term"))]
        return next(filter(None, found), None)

    def _of_value(self, word: str, setting: str | None) -> Iterator[str | None]:
        for name in filter(None, (setting, *reversed(self._names))):
            yield self._own.label(f"choice.{name}.{word}") or self._page.get(f"choice.{name}.{word}")
        yield from (self._own.label(f"{kind}.{word}") for kind in ("level", "task_name"))
        yield {"true": self._page["yes"], "false": self._page["no"]}.get(word)
        yield self._page.get(f"countries.{word}") or self._page.get(f"choice.layout.{word}")
        yield _words(self._language, word).label("name") if word in family_names() else None
        yield self._own.label_like("choice.", word) or self._own.label(f"value.{word}")

    def value(self, word: str, setting: str | None = None) -> str:
        return next(filter(None, self._of_value(word, setting)), None) or self._of_setting(word) or word

    def _values(self, text: str, setting: str | None) -> str:
        """A template's `{place}` for a value stays."""
        return re.sub(r"(?<![{\w])[a-z][a-z_-]*", lambda word: self.value(word[0], setting), text)

    def phrase(self, text: str) -> str | None:
        """Of `max`, `hard` or `task: score`. None for text that holds no word of a config."""
        if pair := re.fullmatch(r"([a-z_]+): ?(.*)", text):
            if not (label := self._of_setting(pair[1])):
                return None
            values = self._values(pair[2].strip("[]"), pair[1])
            return self._page["stated"].format(setting=label, value=values) if values else label
        if re.fullmatch("[a-z-]+(, [a-z-]+)+", text):
            return self._values(text, None)
        is_level = text in self._names[-1:] and "mix" in self._names
        label = self.value(text) if is_level else self._of_setting(text) or self.value(text)
        return None if label == text and not re.fullmatch("[a-z_-]+", text) else label
