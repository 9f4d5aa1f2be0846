"""Finding the families of problems. Each is a folder, and is imported only when it is used."""

from functools import cache
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

from worksheets.core.data_files import FAMILY_HOMES
from worksheets.families.interface import AnyFamily


@cache
def _modules() -> dict[str, str]:
    package = Path(__file__).parent.parent
    return {
        each.name: f"worksheets.{home}.{each.name}"
        for home in FAMILY_HOMES
        for each in iter_modules([str(package / home)])
        if each.ispkg
    }


def family_names() -> tuple[str, ...]:
    return tuple(sorted(_modules()))


@cache
def family(name: str) -> AnyFamily:
    found: AnyFamily = import_module(_modules()[name]).FAMILY
    return found


def families() -> list[AnyFamily]:
    return [family(name) for name in family_names()]
