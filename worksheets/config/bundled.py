"""The layouts and presets that come with the package."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from worksheets.config.document import Document
from worksheets.config.values import Grade
from worksheets.core import limits
from worksheets.core.errors import refusal
from worksheets.core.files import from_system, read_file
from worksheets.core.spelling import nearest, recognise

_PACKAGE = Path(__file__).parent.parent
# A wheel holds them inside the package, and a checkout beside it.
_ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent
LAYOUTS = _ROOT / "layouts"
PRESETS = _ROOT / "configs"


def read_yaml(path: Path, source: str | None = None) -> Document:
    # Imported only here, since a sheet made from flags reads no YAML and should start quickly.
    from worksheets.config.yaml_file import parse_yaml

    data = read_file(path, limits.CONFIG_BYTES)
    return parse_yaml(data, from_system(path.stem), source or str(path), path.parent)


@cache
def files_in(folder: Path) -> dict[str, Path]:
    """By name, in its subfolders too."""
    return dict(sorted((path.stem, path) for path in folder.rglob("*.yaml")))


def bundled_file(folder: Path, name: str) -> Path | None:
    found = recognise(name, files_in(folder))
    return None if found is None else files_in(folder)[found]


def summary_of(path: Path) -> str:
    """A bundled file's first line is a comment that says what it is."""
    return path.read_text(encoding="utf-8").partition("\n")[0].lstrip("# ")


def open_config(typed: str | Path) -> Document:
    """A config file, or else the preset of that name."""
    path = Path(typed)
    try:
        is_name = not path.is_file() and len(path.parts) == 1 and path.suffix == ""
    except (OSError, ValueError):
        raise refusal("unreadable_file", file=typed) from None
    if not is_name:
        return read_yaml(path)
    return read_yaml(preset_file(path.name), source=path.name)


def preset_file(name: str) -> Path:
    found = bundled_file(PRESETS, name)
    if found is None:
        suggestion = nearest(name, files_in(PRESETS))
        raise refusal(
            "misspelt_preset" if suggestion else "unknown_preset", value=name, suggestion=suggestion
        )
    return found


class Preset(NamedTuple):
    name: str
    topic: str
    title: str | None
    language: str
    grade: int | None
    country: str | None
    data: dict[str, Any]

    @property
    def strand(self) -> str | None:
        return self.data.get("strand")

    @property
    def sections(self) -> list[tuple[str, dict[str, Any]]]:
        """Each with its family's name. A book has none of its own."""
        return [(each.get("puzzle") or each["topic"], each) for each in self.data.get("sections", ())]

    @property
    def standards(self) -> Sequence[str]:
        return tuple(self.data.get("standards", ()))


@cache
def presets() -> Sequence[Preset]:
    """By grade, with the ungraded ones first. A graded preset is named COUNTRY-GRADE-TOPIC."""
    found = []
    for name, path in files_in(PRESETS).items():
        data = read_yaml(path).data
        assert isinstance(data, dict)
        grade, country = Grade().read(data["grade"]) if "grade" in data else None, data.get("country")
        found.append(
            Preset(
                name, summary_of(path), data.get("title"), data.get("language", "en"), grade, country, data
            )
        )
    return sorted(found, key=lambda preset: -1 if preset.grade is None else preset.grade)
