"""Settings as plain data, which remember where they were typed."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from unicodedata import normalize

from worksheets.core.errors import FieldPath, Message, Place, Refusal, refusal
from worksheets.core.files import Attached, File, to_system
from worksheets.core.readers import scalar
from worksheets.core.spelling import stem


def stems(path: FieldPath) -> FieldPath:
    """A path that is the same however its keys were spelt."""
    return tuple(stem(part) if isinstance(part, str) else part for part in path)


def flag_place(setting: str) -> Place:
    return Place("--" + setting.replace("_", "-"))


@dataclass(frozen=True)
class Document:
    data: object
    name: str  # of the files that it builds
    source: str | None  # what messages call it; None if it was given as flags
    folder: Path | None  # where its paths start; None if it may not name files
    lines: tuple[str, ...] = ()
    line_numbers: Mapping[FieldPath, int] = field(default_factory=dict)  # by `stems` of the path
    warnings: tuple[Message, ...] = ()
    faults: tuple[Message, ...] = ()  # mistakes that did not stop the reading
    flags: Mapping[str, object] = field(default_factory=dict)  # top-level settings that win over `data`
    attached: Mapping[str, bytes] = field(default_factory=dict)  # by name; they need no folder

    def with_flags(self, flags: Mapping[str, object]) -> "Document":
        return replace(self, flags=flags)

    def file(self, typed: object, setting: str = "") -> File:
        name = scalar(typed)
        return Attached(name, self.attached[name]) if name in self.attached else self.path(typed, setting)

    def path(self, typed: object, setting: str = "") -> Path:
        """A path in a flag starts at the working folder, and one in a file at that file."""
        if self.folder is None:
            raise refusal("no_files_here")
        text = scalar(typed).strip()
        if not text or "\0" in text or len(text) > 1000:
            raise refusal("no_value")
        folder = Path() if setting in self.flags else self.folder
        if text.startswith(("~/", "~\\")):
            folder, text = Path.home(), text[2:]
        # A config should open on another system too, whatever its slashes, accents and locale.
        portable = text.replace("\\", "/")
        spellings = (text, portable, normalize("NFC", portable), normalize("NFD", portable))
        try:
            forms = [folder / to_system(each) for each in spellings]
            return next((form for form in forms if form.exists()), forms[0])
        except (OSError, ValueError):
            raise refusal("unreadable_file", file=text) from None

    def place(self, path: FieldPath) -> Place | None:
        if path and path[0] in self.flags:
            return flag_place(str(path[0]))
        if self.source is None:
            names = [part for part in path if isinstance(part, str) and part != "sections"]
            return flag_place(names[0]) if names else None
        if not self.lines:
            steps = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in path)
            return Place(self.source + steps)
        key = stems(path)
        while key and key not in self.line_numbers:
            key = key[:-1]
        return self.at_line(self.line_numbers[key]) if key else Place(self.source)

    def at_line(self, number: int) -> Place:
        return Place(self.source or "", number, self.lines[min(number, len(self.lines)) - 1])

    def located(self, errors: Iterable[Message]) -> list[Message]:
        """The mistakes with their places, in the order of the file."""
        placed = [each if each.place else each._replace(place=self.place(each.path)) for each in errors]
        return sorted(placed, key=lambda each: (each.place.line or 0) if each.place else 0)

    @contextmanager
    def locating(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refused:
            raise Refusal(self.located(refused.errors)) from None
