"""The YAML files that come with the package. Unlike a user's, they need no repair."""

from pathlib import Path
from typing import Any

import yaml

FAMILY_HOMES = ("puzzles", "topics")  # the packages that hold a folder for each family

_AS_TEXT = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_TYPED = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def names_in(folder: Path) -> list[str]:
    return sorted(path.stem for path in folder.glob("*.yaml"))


def read_data(path: Path, typed: bool = False) -> Any:
    """Unless `typed`, every value is text, so that a word such as `no` stays a word."""
    return yaml.load(path.read_bytes(), _TYPED if typed else _AS_TEXT)


def read_some(path: Path, *keys: str) -> list[Any]:
    """The values of a few top keys, as text, for a fraction of the time that the whole file takes."""
    root: Any = yaml.compose(path.read_bytes(), _AS_TEXT)
    nodes = {key.value: value for key, value in root.value}
    return [yaml.constructor.BaseConstructor().construct_document(nodes[key]) for key in keys]
