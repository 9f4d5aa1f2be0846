"""Which font prints each character, and how wide text is. A font is loaded only when text needs it."""

import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from worksheets.core.errors import refusal
from worksheets.fonts.face import Face

FILES = Path(__file__).parent / "files"
_BUNDLED = {
    "A": "Andika-Regular.ttf",
    "AB": "Andika-Bold.ttf",
    "K": "KleeOne_600SemiBold.ttf",
    "BIZ": "BIZUDPGothic_400Regular.ttf",
    "N": "NotoEmoji_400Regular.ttf",
}
_REGULAR, _BOLD, *_FALLBACKS, _PICTURES = _BUNDLED
_CHARACTER = re.compile(".[\ufe00-\ufe0f\U000e0100-\U000e01ef]?", re.DOTALL)


class Run(NamedTuple):
    face: Face
    codes: str


_LOADED: dict[str, Face] = {}
_LOADING = Lock()  # faces are told apart by identity, so there must be one of each


def _bundled(label: str) -> Face:
    with _LOADING:
        if label not in _LOADED:
            _LOADED[label] = Face(label, (FILES / _BUNDLED[label]).read_bytes())
        return _LOADED[label]


class Fonts:
    """The user's own font, if any, and then the bundled ones."""

    def __init__(self, own: Face | None = None) -> None:
        self.own = own
        self.runs = lru_cache(maxsize=8192)(self._runs)
        self._find = lru_cache(maxsize=8192)(self._first_with)
        self.measure = lru_cache(maxsize=8192)(self._measure)

    def labelled(self, label: str) -> Face:
        return self.own if self.own and label == self.own.label else _bundled(label)

    @property
    def pictures(self) -> Face:
        """It is no fallback for text, where a picture would print at the wrong size."""
        return _bundled(_PICTURES)

    def missing(self, text: str) -> list[str]:
        """The characters that no font has."""
        characters = dict.fromkeys(_CHARACTER.findall(text.replace("\n", "")))
        return [each for each in characters if self._find(each, bold=False) is None]

    def has_bold(self, text: str) -> bool:
        """Whether all of it can be bold. A user's own font is made so with an outline."""
        return bool(self.own) or all(run.face is _bundled(_BOLD) for run in self.runs(text, True))

    def _faces(self, bold: bool) -> Iterator[Face]:
        if self.own:
            yield self.own
        yield from map(_bundled, (_BOLD if bold else _REGULAR, *_FALLBACKS))

    def _first_with(self, character: str, bold: bool) -> Run | None:
        for face in self._faces(bold):
            if code := face.code(character):
                return Run(face, code)
        return None

    def _runs(self, text: str, bold: bool) -> tuple[Run, ...]:
        if text and (first := next(self._faces(bold))).basics.issuperset(text):
            return (Run(first, text),)
        runs: list[Run] = []
        for character in _CHARACTER.findall(text):
            run = self._find(character, bold)
            if run is None:
                # Settings are checked with `missing` first, so this is in a stored problem or our own words.
                raise refusal(
                    "unprintable", character=character, code=f"U+{ord(character[0]):04X}", name=text
                )
            if runs and runs[-1].face is run.face:
                run = Run(run.face, runs.pop().codes + run.codes)
            runs.append(run)
        return tuple(runs)

    def _measure(self, text: str, bold: bool) -> float:
        return sum([face.width(codes) for face, codes in self.runs(text, bold)])


_STANDARD = Fonts()


def fonts_with(own: str | None) -> Fonts:
    """The fonts for a layout whose `font` is `own`. Raises a Refusal if that file cannot be used."""
    return Fonts(Face.of_user(Path(own))) if own else _STANDARD
