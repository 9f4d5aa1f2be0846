"""Which font prints each character, and how wide text is. A font is loaded only when text needs it."""

import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from worksheets.fonts.face import Face

FILES = Path(__file__).parent / "files"
_REGULAR, _BOLD = "Andika-Regular.ttf", "Andika-Bold.ttf"
_FALLBACKS = ("KleeOne_600SemiBold.ttf", "BIZUDPGothic_400Regular.ttf")
_PICTURES = "NotoEmoji_400Regular.ttf"
_CHARACTER = re.compile(".[\ufe00-\ufe0f\U000e0100-\U000e01ef]?", re.DOTALL)


class Run(NamedTuple):
    face: Face
    codes: str


_LOADED: dict[str, Face] = {}
_LOADING = Lock()  # two copies of one font cannot be embedded in one PDF


def _bundled(name: str) -> Face:
    with _LOADING:
        if name not in _LOADED:
            _LOADED[name] = Face(FILES / name)
        return _LOADED[name]


class Fonts:
    """The user's own font, if any, and then the bundled ones."""

    def __init__(self, own: Face | None = None) -> None:
        self.own = own
        self.runs = lru_cache(maxsize=8192)(self._runs)
        self._find = lru_cache(maxsize=8192)(self._first_with)
        self.measure = lru_cache(maxsize=8192)(self._measure)

    @property
    def first(self) -> Face:
        return next(self._faces(bold=False))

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
                # Users' text is checked with `missing` first, so this is a fault in our own words.
                raise LookupError(f"no font has {character!r}, in {text!r}")
            if runs and runs[-1].face is run.face:
                run = Run(run.face, runs.pop().codes + run.codes)
            runs.append(run)
        return tuple(runs)

    def _measure(self, text: str, bold: bool) -> float:
        return sum(face.width(codes) for face, codes in self.runs(text, bold))


_STANDARD = Fonts()


def fonts_with(own: str | None) -> Fonts:
    """The fonts for a layout whose `font` is `own`. Raises a Refusal if that file cannot be used."""
    return Fonts(Face.of_user(Path(own))) if own else _STANDARD
