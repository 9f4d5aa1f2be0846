"""Errors and warnings as data. They are worded at the edge, in the reader's language."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from copy import copy
from typing import NamedTuple

FieldPath = tuple[str | int, ...]


class Place(NamedTuple):
    """Where a user typed something: a line of a file, a whole file, or a flag."""

    source: str
    line: int | None = None
    text: str = ""


class Message(NamedTuple):
    """An error, a warning or a phrase in one: its code, the setting it is about, and the values it shows."""

    code: str
    path: FieldPath = ()
    values: Mapping[str, object] = {}
    place: Place | None = None

    def under(self, *prefix: str | int) -> "Message":
        return self._replace(path=(*prefix, *self.path))

    def about(self, subject: "Message") -> "Message":
        """With a phrase in front, where the place alone would not show which of several things is meant."""
        return self._replace(values={**self.values, "about": subject})


class Refusal(ValueError):
    """Carries errors up to the edge. It is a ValueError so that pydantic collects it."""

    def __init__(self, errors: Iterable[Message]) -> None:
        self.errors = tuple(errors)
        super().__init__(self.errors)


class WorksheetError(Exception):
    """A mistake in a config, layout, roster or record, or a file that cannot be written."""


def message(code: str, /, *path: str | int, **values: object) -> Message:
    return Message(code, path, values)


def refusal(code: str, /, *path: str | int, **values: object) -> Refusal:
    return Refusal([Message(code, path, values)])


@contextmanager
def under(*prefix: str | int) -> Iterator[None]:
    """Report refusals from the block as being about a setting inside `prefix`."""
    try:
        yield
    except Refusal as refused:
        raise Refusal(each.under(*prefix) for each in refused.errors) from None


class Findings:
    """Gathers errors and warnings, so that one run reports them all."""

    def __init__(self) -> None:
        self.errors: list[Message] = []
        self.warnings: list[Message] = []
        self._prefix: FieldPath = ()
        self._nested: Collection[str] = ()

    def within(self, prefix: FieldPath, settings: Collection[str]) -> "Findings":
        """The same findings, for code that does not know that these settings lie inside `prefix`."""
        inner = copy(self)
        inner._prefix, inner._nested = prefix, settings
        return inner

    def _placed(self, found: Message) -> Message:
        return found.under(*self._prefix) if found.path and found.path[0] in self._nested else found

    @contextmanager
    def gather(self, *prefix: str | int) -> Iterator[None]:
        """Note a refusal from the block, and go on after the block."""
        try:
            yield
        except Refusal as refused:
            self.add(each.under(*prefix) for each in refused.errors)

    def add(self, errors: Iterable[Message]) -> None:
        for each in map(self._placed, errors):
            if each not in self.errors:
                self.errors.append(each)

    def warn(self, code: str, /, *path: str | int, **values: object) -> None:
        if not self.has_warned((code,), *path):
            self.warnings.append(self._placed(Message(code, path, values)))

    def has_warned(self, codes: Collection[str], /, *path: str | int) -> bool:
        path = self._placed(Message("", path)).path
        return any(each.code in codes and each.path == path for each in self.warnings)

    def stop_if_any(self) -> None:
        if self.errors:
            raise Refusal(self.errors)
