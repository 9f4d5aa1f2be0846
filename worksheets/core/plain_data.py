"""Givens, answers and steps as JSON."""

from collections.abc import Callable
from dataclasses import fields
from functools import cache
from json.encoder import c_make_encoder, encode_basestring, encode_basestring_ascii  # type: ignore[attr-defined]
from typing import Any

from worksheets.core.numbers import Written


@cache
def _stored_fields(kind: Any) -> list[tuple[str, bool]] | None:
    """Each field's name, and whether it is stored even as None. A number has none."""
    if issubclass(kind, Written):
        return None
    return [(each.name, each.default is not None) for each in fields(kind)]


def _plain(value: Any) -> object:
    if (stored := _stored_fields(value.__class__)) is None:
        return str(value)
    plain = {}
    for name, always in stored:
        if (item := getattr(value, name)) is not None or always:
            plain[name] = item
    return plain


def _encoder(quote: Callable[[str], str], sort_keys: bool) -> Callable[[object], str]:
    """`JSONEncoder.encode` makes this anew for each value, which takes as long as a problem's encoding."""
    encode = c_make_encoder(None, _plain, quote, None, ": ", ", ", sort_keys, False, True)
    return lambda value: "".join(encode(value, 0))


to_json = _encoder(encode_basestring, sort_keys=False)
to_sorted_json = _encoder(encode_basestring_ascii, sort_keys=True)
