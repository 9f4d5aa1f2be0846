"""The families of puzzles. Each folder here is one, and is imported only when it is used."""

from functools import cache
from importlib import import_module
from pathlib import Path

from worksheets.families.family import AnyFamily


@cache
def family_names() -> tuple[str, ...]:
    return tuple(
        sorted(path.parent.name for path in Path(__file__).parent.parent.glob("puzzles/*/__init__.py"))
    )


@cache
def family(name: str) -> AnyFamily:
    found: AnyFamily = import_module(f"worksheets.puzzles.{name}").FAMILY
    return found


def families() -> list[AnyFamily]:
    return [family(name) for name in family_names()]
