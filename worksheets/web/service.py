"""All that the page can ask, as functions from plain data to plain data. Nothing here knows about HTTP."""

import json
from collections.abc import Callable
from typing import Any

from worksheets.core.errors import Refusal, message, refusal
from worksheets.core.progress import Progress
from worksheets.web import catalogue, classes, marking, printing, saved
from worksheets.web.requests import (
    Building,
    ClassUpload,
    Earlier,
    Json,
    Levelling,
    Previewing,
    Query,
    Sent,
    Upload,
    checked,
)
from worksheets.web.wording import worded
from worksheets.words import LANGUAGES

_CALLS: dict[str, tuple[type[Sent], Callable[[Any, str], Json]]] = {
    "catalogue": (Sent, lambda _, language: catalogue.catalogue(language)),
    "preset": (Query, catalogue.preset_config),
    "search": (Query, catalogue.search),
    "levels": (Levelling, catalogue.possible_levels),
    "preview": (Previewing, printing.preview),
    "open": (Upload, saved.opened),
    "class": (ClassUpload, classes.class_list),
    "outline": (Earlier, marking.outline),
    "review": (marking.Reviewing, marking.review),
}


def answer(call: str, body: bytes, language: str, progress: Progress = lambda _: None) -> Json:
    """A `reply`, or else `mistakes`. `progress` is told how much of a long build is done."""
    language = language if language in LANGUAGES else "en"
    data: Json = {}
    try:
        data = _parsed(body)
        if call == "build":
            return {"reply": printing.build(checked(Building, data), language, progress)}
        if call not in _CALLS:
            raise refusal("bad_request")
        model, function = _CALLS[call]
        return {"reply": function(checked(model, data), language)}
    except Refusal as refused:
        draft = data.get("draft")
        return {
            "mistakes": worded(
                refused.errors, language, draft.get("config") if isinstance(draft, dict) else None
            )
        }
    except MemoryError:
        return {"mistakes": worded([message("out_of_memory")], language)}


def is_long(body: bytes) -> bool:
    """Whether a build is worth a process of its own, which can be stopped."""
    try:
        return printing.is_long(checked(Building, _parsed(body)))
    except Refusal:
        return False


def _parsed(body: bytes) -> Json:
    try:
        data = json.loads(body)
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict):
        raise refusal("bad_request")
    return data
