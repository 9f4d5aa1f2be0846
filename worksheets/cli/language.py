"""The language of mistakes and warnings: a flag's, or else the system's."""

import locale
import os
import sys
from contextvars import ContextVar
from pathlib import Path

CHOICES = ("en", "ja", "de")
asked: ContextVar[str | None] = ContextVar("asked", default=None)


def _system_languages() -> list[str]:
    """In the order that gettext reads them."""
    stated = next(filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if not stated and sys.platform == "win32":
        import ctypes

        stated = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return [each[:2].lower() for each in stated.split(":")]


def language() -> str:
    return asked.get() or next((each for each in _system_languages() if each in CHOICES), "en")


def phrase(key: str, **values: object) -> str:
    from worksheets.words import phrases  # only here, for a quick --help

    return str(phrases(Path(__file__).parent / "words", language())[key]).format_map(values)
