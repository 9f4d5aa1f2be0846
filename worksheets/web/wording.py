"""Messages as the page shows them: in its language, and about its controls."""

import re
from collections.abc import Iterable

from worksheets.core.errors import Message
from worksheets.core.spelling import plain
from worksheets.families import family_names
from worksheets.web.labels import Labels, family_at, page_words
from worksheets.web.requests import Json
from worksheets.words.reporting import cause_and_remedy, shown, templates_of

_MOST_SHOWN = 30
# Values that name settings, and those that are a setting's choices. Others are numbers or the user's text.
_SETTINGS = ("setting", "other", "option", "settings", "loosen")
_CHOICES = (
    "level",
    "levels",
    "asked",
    "task",
    "tasks",
    "family",
    "choices",
    "suggestion",
    "kind",
    "figure",
    "shape",
    "picture",
    "goal",
)
TYPED_FIELD = r"`[^`]*[a-z]=[^`]*`"
_FIXES = {"overflow": "needed", "misspelt_choice": "suggestion", "reversed_bound": "suggestion"}


def worded(errors: Iterable[Message], language: str, config: object = None) -> list[Json]:
    """The page puts each beside the field at its path. A `fix` is a value for that field which mends it."""
    found = []
    for message in list(errors)[:_MOST_SHOWN]:
        line = message.place.line if message.place else None
        # A config file's own words are what its author has to change.
        is_in_config = bool(line and message.place and message.place.text)
        cause, remedy = (
            cause_and_remedy(message, language) if is_in_config else for_the_page(message, language, config)
        )
        path = [
            part.encode(errors="replace").decode() if isinstance(part, str) else part for part in message.path
        ]
        fix = message.values.get(_FIXES.get(message.code, ""))
        found.append(
            {
                "code": message.code,
                "path": path,
                "line": line,
                "cause": cause,
                "remedy": remedy,
                "fix": fix and str(fix),
            }
        )
    return found


def for_the_page(message: Message, language: str, config: object = None) -> tuple[str, str]:
    family = (
        message.code.rpartition(".")[0] or family_at(message.path, config) or message.values.get("family")
    )
    labels, words = (
        Labels(language, str(family) if family in family_names() else None, message.path),
        page_words(language),
    )

    def text_of(name: str, value: object) -> str:
        if isinstance(value, Message):
            return for_the_page(value._replace(path=message.path), language, config)[0]
        if isinstance(value, list | tuple):
            return words["comma"].join(text_of(name, each) for each in value)
        if isinstance(value, str) and name in _SETTINGS:
            parts = [value] if ":" in value else value.split(", ")
            return words["comma"].join(labels.phrase(each) or shown(each) for each in parts)
        if isinstance(value, str) and name in _CHOICES:
            return labels.value(plain(value), name)
        return shown(value, language)

    setting = next((part for part in reversed(message.path) if isinstance(part, str)), "this")
    values = {
        name: text_of(name, value) for name, value in ({"setting": setting} | dict(message.values)).items()
    }

    own = zip(("cause", "remedy"), templates_of(message.code, language), strict=True)
    templates = [words.get(f"{part}.{message.code}", template) for part, template in own]
    # A typed problem's fields, as in `hour=3`, are what the teacher has to type in any language.
    is_about_fields = re.search(TYPED_FIELD, " ".join(templates))

    def labelled(found: re.Match[str]) -> str:
        return labels.quoted(
            found[1]
            if is_about_fields or labels.is_typed_field(found[1])
            else labels.phrase(found[1]) or found[1]
        )

    # The template's words are replaced before the user's own text is put in.
    cause, remedy = (
        re.sub(" ?`([^`]*)` ?" if language == "ja" else "`([^`]*)`", labelled, each).format_map(values)
        for each in templates
    )
    return f"{values['about']}: {cause}" if "about" in values else cause, remedy
