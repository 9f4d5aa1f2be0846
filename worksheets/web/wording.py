"""The page's own words, and mistakes as it shows them."""

from collections.abc import Iterable
from pathlib import Path

from worksheets.core.errors import Message
from worksheets.words import phrases
from worksheets.words.reporting import cause_and_remedy

_MOST_SHOWN = 30


def page_words(language: str) -> dict[str, str]:
    return phrases(Path(__file__).parent / "words", language)


def worded(errors: Iterable[Message], language: str) -> list[dict[str, object]]:
    """The page puts each beside the field at its path, and swaps settings' names for their labels."""
    found: list[dict[str, object]] = []
    for message in list(errors)[:_MOST_SHOWN]:
        cause, remedy = cause_and_remedy(message, language)
        # Some remedies speak of config files, which the page has no use for.
        remedy = page_words(language).get(f"remedy.{message.code}", remedy)
        path = [
            part.encode(errors="replace").decode() if isinstance(part, str) else part for part in message.path
        ]
        line = message.place.line if message.place else None
        found.append({"code": message.code, "path": path, "line": line, "cause": cause, "remedy": remedy})
    return found
