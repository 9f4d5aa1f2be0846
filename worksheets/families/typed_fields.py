"""A topic's question typed as its fields: `hour=3 minute=25`."""

import re
from collections.abc import Collection, Mapping
from dataclasses import MISSING, fields
from functools import cache
from typing import Any, get_type_hints

from worksheets.core.errors import Refusal, refusal
from worksheets.core.readers import Reader
from worksheets.families.task import AnyTask

_NAME = re.compile(r"(?:^|[\s,;]+)([A-Za-z_]+) ?= ?")


@cache
def readers_of(task: AnyTask) -> dict[str, Reader[Any]]:
    hints = get_type_hints(task.question, include_extras=True)
    return {each.name: hints[each.name].__metadata__[0] for each in fields(task.question)}


def typed_pairs(text: str) -> dict[str, str] | None:
    """None for text in another form."""
    before, *parts = _NAME.split(text)
    if before or not parts:
        return None
    names = [name.lower() for name in parts[::2]]
    if doubled := [name for name in names if names.count(name) > 1]:
        raise refusal("doubled_key", name=doubled[0])
    return dict(zip(names, parts[1::2], strict=True))


def takes(task: AnyTask, names: Collection[str]) -> bool:
    """Whether these are the task's fields, with none left out that it needs."""
    needed = {each.name for each in fields(task.question) if each.default is MISSING}
    return needed <= set(names) <= set(readers_of(task))


def question_from(task: AnyTask, values: Mapping[str, object]) -> object:
    read = {}
    for name, raw in values.items():
        try:
            read[name] = readers_of(task)[name].read(raw)
        except Refusal as refused:
            # A path would be taken for that of a setting or a flag.
            raise Refusal(
                each._replace(path=(), values={"setting": name, **each.values}) for each in refused.errors
            ) from None
    return task.question(**read)


def plain_fields(task: AnyTask, question: object) -> dict[str, object]:
    """As plain data, without those that have their default."""
    values = ((each, getattr(question, each.name)) for each in fields(task.question))
    return {
        each.name: readers_of(task)[each.name].write(value) for each, value in values if value != each.default
    }


def fields_text(task: AnyTask, question: object) -> str:
    return " ".join(f"{name}={_text(value)}" for name, value in plain_fields(task, question).items())


def _text(value: object) -> str:
    if isinstance(value, list):
        return ",".join(map(_text, value))
    return str(value).lower() if isinstance(value, bool) else str(value)
