"""The layouts and presets that come with the package."""

from pathlib import Path
from typing import Any, NamedTuple

from worksheets.config.document import Document
from worksheets.config.yaml_file import read_yaml
from worksheets.core.errors import refusal
from worksheets.core.spelling import nearest, recognise

_PACKAGE = Path(__file__).parent.parent
# A wheel holds them inside the package, and a checkout beside it.
_ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent
LAYOUTS = _ROOT / "layouts"
PRESETS = _ROOT / "configs"
COUNTRIES = ("japan", "us", "england", "germany")


def names_in(folder: Path) -> list[str]:
    return sorted(path.stem for path in folder.glob("*.yaml"))


def bundled_file(folder: Path, name: str) -> Path | None:
    found = recognise(name, names_in(folder))
    return None if found is None else folder / f"{found}.yaml"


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
        suggestion = nearest(name, names_in(PRESETS))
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


def presets() -> list[Preset]:
    """By grade, with the ungraded ones first. A graded preset is named COUNTRY-GRADE-TOPIC."""
    found = []
    for name in names_in(PRESETS):
        path = PRESETS / f"{name}.yaml"
        data = read_yaml(path).data
        assert isinstance(data, dict)
        prefix = name.partition("-")[0]
        grade = int(data["grade"]) if "grade" in data else None
        country = prefix if prefix in COUNTRIES else None
        found.append(
            Preset(
                name, summary_of(path), data.get("title"), data.get("language", "en"), grade, country, data
            )
        )
    return sorted(found, key=lambda preset: preset.grade or 0)
