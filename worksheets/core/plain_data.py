"""Givens, answers and steps as JSON."""

import json
from dataclasses import fields
from functools import cache
from typing import Any

from worksheets.core.numbers import Written


@cache
def _stored_fields(kind: Any) -> list[tuple[str, bool]]:
    return [(each.name, each.default is not None) for each in fields(kind)]


def _plain(value: Any) -> object:
    if isinstance(value, Written):
        return value.text
    stored = _stored_fields(value.__class__)
    return {name: item for name, always in stored if (item := getattr(value, name)) is not None or always}


to_json = json.JSONEncoder(ensure_ascii=False, check_circular=False, default=_plain).encode
to_sorted_json = json.JSONEncoder(check_circular=False, default=_plain, sort_keys=True).encode
