"""Mistakes put into words: the place, the cause and the remedy."""

from collections.abc import Iterable
from pathlib import Path

from worksheets.core.errors import Message
from worksheets.core.files import from_system
from worksheets.words import family_folder, phrases

_MESSAGES = Path(__file__).parent / "messages"
_LONGEST_VALUE = 300


def templates_of(code: str, language: str) -> tuple[str, str]:
    """A code such as `magic.ragged` is worded by its family, under `message.ragged`."""
    family, _, own = code.rpartition(".")
    cause, remedy = (
        phrases(family_folder(family), language)[f"message.{own}"]
        if family
        else phrases(_MESSAGES, language)[code]
    )
    return cause, remedy


def cause_and_remedy(message: Message, language: str = "en") -> tuple[str, str]:
    cause, remedy = templates_of(message.code, language)
    setting = next((part for part in reversed(message.path) if isinstance(part, str)), None)
    if not setting and "setting" not in message.values:
        cause = cause.replace("`{setting}`", "{setting}")  # it has no name to quote
    values = {"setting": setting or phrases(_MESSAGES, language)["this"]} | dict(message.values)
    texts = {name: shown(value, language) for name, value in values.items()}
    about = f"{texts['about']}: " if "about" in texts else ""
    return about + cause.format_map(texts), remedy.format_map(texts)


def report(errors: Iterable[Message], label: str = "", language: str = "en") -> str:
    """`FILE:LINE: cause`, then the line itself and what to do, for each mistake."""
    lines = []
    for message in errors:
        cause, remedy = cause_and_remedy(message, language)
        place = message.place
        where = (
            "" if place is None else f"{place.source}:{place.line}: " if place.line else f"{place.source}: "
        )
        lines.append(f"{shown(where)}{label}{cause}")
        if place and place.text.strip():
            lines.append(f"    {shown(place.text.strip())}")
        lines.append(f"  {remedy}")
    return "\n".join(lines)


def shown(value: object, language: str = "en") -> str:
    """A value as a message shows it. Control characters are spelt out, so they cannot drive a terminal."""
    if isinstance(value, Message):
        return cause_and_remedy(value, language)[0]
    if isinstance(value, list | tuple):
        return ", ".join(shown(item, language) for item in value)
    text = (
        f"{value:,}"
        if isinstance(value, int) and value > 9999 and language != "de"
        else from_system(str(value))
    )
    if len(text) > _LONGEST_VALUE:
        text = text[:_LONGEST_VALUE] + "…"
    return "".join(each if each.isprintable() or each == "\u3000" else ascii(each)[1:-1] for each in text)
