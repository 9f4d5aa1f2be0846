"""A YAML file as a Document. Values stay as raw text, so `010`, `no` and `1.10` are never reinterpreted."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml

from worksheets.config.decoding import decode
from worksheets.config.document import Document, stems
from worksheets.config.repair import SPACINGS, Repair
from worksheets.core import limits
from worksheets.core.errors import FieldPath, Message, Refusal, refusal
from worksheets.core.spelling import fold

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_CONTROL = re.compile("[\x00-\x08\x0b\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
_ODD_BREAK = re.compile("[\x0c\x85\u2028\u2029]")
_LONGEST_TO_CORRECT = 10_000


def parse_yaml(data: bytes, name: str, source: str, folder: Path | None) -> Document:
    document = Document(None, name, source, folder)
    with document.locating():
        if len(data) > limits.CONFIG_BYTES:
            raise refusal("file_too_large", file=source, limit=limits.CONFIG_BYTES // limits.MEGABYTE)
        if data.startswith((b"{\\rtf", b"PK\x03\x04", b"%PDF")):
            raise refusal("not_plain_text")
        text = _ODD_BREAK.sub(" ", decode(data))
        document = replace(document, lines=tuple(text.split("\n")))
        if found := _CONTROL.search(text):
            place = document.at_line(text.count("\n", 0, found.start()) + 1)
            raise Refusal([Message("control_character", values={"character": found[0]}, place=place)])
        failures = []
        for spacing in SPACINGS if re.search("[\t\u3000]", text) else SPACINGS[:1]:
            repair, builder = Repair(spacing), _Builder(document)
            try:
                tree = builder.build(repair.apply(list(document.lines)))
            except yaml.MarkedYAMLError as failure:
                failures.append(failure)
                continue
            doubts = [Message("comment_in_text", place=document.at_line(n)) for n in repair.doubtful_comments]
            return replace(
                document,
                data=tree,
                line_numbers=builder.lines,
                warnings=tuple(doubts),
                faults=tuple(builder.faults),
            )
        raise Refusal([_syntax_error(document, failures[0])])


class _Builder:
    """Builds plain data from parser events, which lets it stop at a limit before any harm is done."""

    def __init__(self, document: Document) -> None:
        self.lines: dict[FieldPath, int] = {}
        self.faults: list[Message] = []
        self._document = document
        self._anchors: dict[str, tuple[object, int]] = {}
        self._values = 0

    def build(self, text: str) -> object:
        self._events: Iterator[Any] = yaml.parse(text, _LOADER)
        tree = None
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                found = self._node(event, ())
                if found and tree:
                    raise self._refusal("two_documents", event)
                tree = tree or found
        return tree

    def _refusal(self, code: str, event: Any, **values: object) -> Refusal:
        return Refusal(
            [Message(code, values=values, place=self._document.at_line(event.start_mark.line + 1))]
        )

    def _node(self, event: Any, path: FieldPath) -> object:
        if len(path) > limits.NESTING:
            raise self._refusal("too_deep", event, limit=limits.NESTING)
        before, value = self._values, None
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise self._refusal("bad_alias", event)
            value, size = self._anchors[event.anchor]
        elif isinstance(event, yaml.ScalarEvent):
            value = None if not event.style and event.value in ("null", "~") else event.value
            size = 1 + len(event.value) // 100
        else:
            value = self._mapping(path) if isinstance(event, yaml.MappingStartEvent) else self._sequence(path)
            size = 1
        self._values += size
        if self._values > limits.CONFIG_VALUES:
            raise self._refusal("too_many_values", event, limit=limits.CONFIG_VALUES)
        if event.anchor:
            self._anchors[event.anchor] = value, self._values - before
        return value

    def _sequence(self, path: FieldPath) -> list[object]:
        items: list[object] = []
        while not isinstance(event := next(self._events), yaml.SequenceEndEvent):
            inner = (*path, len(items))
            self.lines[inner] = event.start_mark.line + 1
            items.append(self._node(event, inner))
        return items

    def _mapping(self, path: FieldPath) -> dict[str, object]:
        mapping: dict[str, object] = {}
        merged: dict[str, object] = {}
        seen: dict[str, int] = {}
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise self._refusal("bad_yaml", event)
            key, line = str(event.value), int(event.start_mark.line) + 1  # type: ignore[union-attr]
            inner = path + stems((key,))
            value = self._node(next(self._events), inner)
            if key == "<<":
                for each in reversed(value if isinstance(value, list) else [value]):
                    if not isinstance(each, dict):
                        raise self._refusal("bad_alias", event)
                    merged |= each
            elif fold(key) in seen:
                self.faults += self._refusal("duplicate_key", event, key=key, line=seen[fold(key)]).errors
            else:
                mapping[key], seen[fold(key)], self.lines[inner] = value, line, line
        return merged | mapping


def _syntax_error(document: Document, failure: yaml.MarkedYAMLError) -> Message:
    """Find a small change to a line near the failure that makes the file parse, and show that line."""
    lines = list(document.lines)
    marks = [
        min(mark.line, len(lines) - 1) for mark in (failure.problem_mark, failure.context_mark) if mark
    ] or [0]
    earlier = [n for n in range(marks[0]) if lines[n].strip() and not lines[n].lstrip().startswith("#")]
    if sum(map(len, lines)) <= _LONGEST_TO_CORRECT:
        suspects = list(dict.fromkeys([marks[0], *earlier[-1:], *marks[1:]]))
        for correct in (_punctuated, _reindented):
            for n in suspects:
                for corrected in correct(lines, n):
                    if _parses(document, [*lines[:n], corrected, *lines[n + 1 :]]):
                        return Message(
                            "bad_line", values={"corrected": corrected}, place=document.at_line(n + 1)
                        )
    return Message("bad_yaml", place=document.at_line(marks[0] + 1))


def _punctuated(lines: list[str], n: int) -> Iterator[str]:
    line = lines[n].rstrip()
    if not re.search("[:：]", line):
        yield re.sub(r"(\w)(\s*[=＝;；]\s*|\s+|$)", r"\1: ", line, count=1).rstrip()
    for opening, closing in ("{}", "[]"):
        if line.count(opening) > line.count(closing):
            yield line.rstrip(",)]}") + closing
        elif line.count(opening) < line.count(closing):
            yield line.removesuffix(closing)
    yield from (line + quote for quote in "\"'" if line.count(quote) % 2)


def _reindented(lines: list[str], n: int) -> Iterator[str]:
    """The line at the columns where earlier keys and dashes start, nearest first."""
    text = lines[n].strip()
    starts = (
        re.match(r"\s*" if text.startswith("-") else r"[\s-]*", line)
        for line in reversed(lines[:n])
        if line.strip()
    )
    columns = list(
        dict.fromkeys(len(start[0].replace("\u3000", "  ").expandtabs(2)) for start in starts if start)
    )[:8]
    yield from (" " * column + text for column in columns)
    yield from (" " * (column - 2) + "- " + text for column in columns if column >= 2)


def _parses(document: Document, lines: list[str]) -> bool:
    builder = _Builder(document)
    try:
        return isinstance(builder.build(Repair(SPACINGS[0]).apply(lines)), dict) and not builder.faults
    except (yaml.YAMLError, Refusal):
        return False
