"""Sheets as bytes for a forked process. What it has already is only named, so its caches still know it."""

import pickle
from collections.abc import Callable, Iterable, Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from io import BytesIO
from operator import attrgetter
from typing import Any

from worksheets.sheets import SectionSpec

_MOST_REMEMBERED = 1_000_000  # bytes of parcels


def _known(identity: int) -> object:
    """Stands in a parcel for the look-up that `Parcels.opened` puts in its place."""
    raise NotImplementedError


@cache
def _reducer(kind: Any) -> Callable[[Any], Any]:
    """Frozen dataclasses and named tuples are made again far sooner than pickle restores them."""
    if hasattr(kind, "_fields"):
        return lambda each: (kind, tuple(each))
    own = fields(kind) if is_dataclass(kind) else ()
    if len(own) < 2 or any(each.kw_only or not each.init for each in own):
        return lambda _: NotImplemented
    arguments = attrgetter(*(each.name for each in own))
    return lambda each: (kind, arguments(each))


class _Packer(pickle.Pickler):
    known: Mapping[int, object]

    def reducer_override(self, each: Any) -> Any:
        return (_known, (id(each),)) if id(each) in self.known else _reducer(each.__class__)(each)


class _Opener(pickle.Unpickler):
    known: Mapping[int, object]

    def find_class(self, module: str, name: str) -> Any:
        found = super().find_class(module, name)
        return self.known.__getitem__ if found is _known else found


class Parcels:
    """For one worker, which must open them all in order: a parcel only names what recent ones held."""

    def __init__(self, sections: Iterable[SectionSpec]) -> None:
        """`sections` must be from before the fork, and have every family that a sheet may have."""
        self._known = {id(each): each for one in sections for each in (one, one.family, one.options)}
        self._forget()

    def packed(self, value: object) -> bytes:
        start = self._next_start()
        self._packer.dump(value)
        return self._passed.getbuffer()[start:].tobytes()

    def opened(self, parcel: bytes) -> Any:
        start = self._next_start()
        self._passed.write(parcel)
        self._passed.seek(start)
        return self._opener.load()

    def _next_start(self) -> int:
        """Both ends count the same bytes, and so forget at the same parcel."""
        if self._passed.tell() > _MOST_REMEMBERED:
            self._forget()
        return self._passed.tell()

    def _forget(self) -> None:
        self._passed = BytesIO()
        self._packer, self._opener = _Packer(self._passed, pickle.HIGHEST_PROTOCOL), _Opener(self._passed)
        self._packer.known = self._opener.known = self._known
