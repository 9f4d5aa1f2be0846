"""Users' mistakes as data. They are worded at the edge, in the reader's language."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

FieldPath = tuple[str | int, ...]


class Place(NamedTuple):
    """Where a user typed something: a line of a file, a whole file, or a flag."""

    source: str
    line: int | None = None
    text: str = ""


class Mistake(NamedTuple):
    """A code that names a message, the setting it is about, and the values that the message shows."""

    code: str
    path: FieldPath = ()
    values: Mapping[str, object] = {}
    place: Place | None = None

    def under(self, *prefix: str | int) -> "Mistake":
        return self._replace(path=(*prefix, *self.path))


class Refusal(ValueError):
    """Carries mistakes up to the edge. It is a ValueError so that pydantic collects it."""

    def __init__(self, mistakes: Iterable[Mistake]) -> None:
        self.mistakes = tuple(mistakes)
        super().__init__(self.mistakes)


class WorksheetError(Exception):
    """A mistake in a config, layout, roster or record, or a file that cannot be written."""


def mistake(code: str, /, *path: str | int, **values: object) -> Mistake:
    return Mistake(code, path, values)


def refusal(code: str, /, *path: str | int, **values: object) -> Refusal:
    return Refusal([Mistake(code, path, values)])


@contextmanager
def under(*prefix: str | int) -> Iterator[None]:
    """Report refusals from the block as being about a setting inside `prefix`."""
    try:
        yield
    except Refusal as refused:
        raise Refusal(each.under(*prefix) for each in refused.mistakes) from None


class Findings:
    """Gathers mistakes and warnings, so that one run reports them all."""

    def __init__(self) -> None:
        self.mistakes: list[Mistake] = []
        self.warnings: list[Mistake] = []

    @contextmanager
    def gather(self, *prefix: str | int) -> Iterator[None]:
        """Note a refusal from the block, and go on after the block."""
        try:
            yield
        except Refusal as refused:
            self.add(each.under(*prefix) for each in refused.mistakes)

    def add(self, mistakes: Iterable[Mistake]) -> None:
        for each in mistakes:
            if each not in self.mistakes:
                self.mistakes.append(each)

    def warn(self, code: str, /, *path: str | int, **values: object) -> None:
        if not any((each.code, each.path) == (code, path) for each in self.warnings):
            self.warnings.append(Mistake(code, path, values))

    def stop_if_any(self) -> None:
        if self.mistakes:
            raise Refusal(self.mistakes)
