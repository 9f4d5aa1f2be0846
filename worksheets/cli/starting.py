"""The init command: a commented config to edit, and the schemas that help an editor complete it."""

import json
from itertools import count
from pathlib import Path
from textwrap import wrap
from typing import Annotated

import typer

from worksheets.cli.console import reporting
from worksheets.cli.lazy import Command, command
from worksheets.config.bundled import preset_file, read_yaml
from worksheets.config.model import Config, DaySettings, SectionSettings
from worksheets.config.schema import config_schema, layout_schema
from worksheets.config.sections import read_sections
from worksheets.core.errors import Findings, refusal
from worksheets.core.settings import Settings
from worksheets.output import write_file

_FIRST_PRESET = "pyramid-mix"
_SCHEMA_COMMENT = "Written by `worksheets init`, which may replace it."


def init_command() -> Command:
    def init(
        preset: Annotated[
            str | None,
            typer.Argument(metavar="[PRESET]", help="The preset to start from.", show_default=False),
        ] = None,
        out: Annotated[str, typer.Option("-o", "--out", metavar="DIR", help="The folder to write to.")] = ".",
        force: Annotated[bool, typer.Option("--force", help="Replace a config of the same name.")] = False,
    ) -> None:
        """Write a commented config to edit."""
        with reporting():
            source, folder = preset_file(preset or _FIRST_PRESET), Path(out)
            try:
                folder.mkdir(parents=True, exist_ok=True)
            except OSError:
                raise refusal("cannot_write", file=folder) from None
            stem = source.stem if preset else "worksheet"
            paths = (folder / (f"{stem}-{n}.yaml" if n > 1 else f"{stem}.yaml") for n in count(1))
            path = next(each for each in paths if force or not each.exists())
            write_file(path, _commented(source).encode())
            print(path)
            for name, schema in (("worksheets", config_schema()), ("worksheets-layout", layout_schema())):
                file = folder / f"{name}.schema.json"
                if (
                    force
                    or not file.exists()
                    or (file.is_file() and _SCHEMA_COMMENT.encode() in file.read_bytes())
                ):
                    write_file(
                        file, json.dumps({"$comment": _SCHEMA_COMMENT} | schema, indent=1).encode() + b"\n"
                    )
                    print(file)

    return command("init", init)


def _commented(source: Path) -> str:
    data = read_yaml(source).data
    assert isinstance(data, dict)
    lines = [
        "# yaml-language-server: $schema=worksheets.schema.json",
        source.read_text(encoding="utf-8"),
        "# Edit this file, then run `worksheets build` on it. These settings can be added.",
        *_described("At the top, with no indent:", Config),
        *_described("In any section:", SectionSettings),
    ]
    sections = read_sections(data["sections"], Findings()) if "sections" in data else []
    lines += [] if sections else _described("In a day that is a mapping:", DaySettings)
    for family in dict.fromkeys(section.family for section in sections):
        tasks = ", ".join(task.name for task in family.tasks)
        lines += _described(f"In a {family.name} section, whose tasks are {tasks}:", family.options)
    return "\n".join(lines) + "\n"


def _described(heading: str, model: type[Settings]) -> list[str]:
    lines = ["#", f"# {heading}"]
    for name in model.offered():
        field = model.model_fields[name]
        lines += wrap(
            field.description or "", 100, initial_indent=f"#   {name:13} ", subsequent_indent="#" + " " * 17
        )
    return lines
