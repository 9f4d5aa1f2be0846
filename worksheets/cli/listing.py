"""The list command."""

from collections.abc import Iterable
from itertools import groupby
from typing import Annotated

import typer

from worksheets.cli.console import reporting
from worksheets.cli.lazy import Command, command
from worksheets.config.bundled import LAYOUTS, Preset, presets, summary_of
from worksheets.config.document import Document
from worksheets.config.model import STRANDS, Config
from worksheets.core.data_files import names_in
from worksheets.core.grades import grade_name
from worksheets.core.spelling import plain, recognise
from worksheets.countries import COUNTRIES
from worksheets.families import families
from worksheets.words import Words

_KINDS = ("puzzles", "presets", "layouts")


def list_command() -> Command:
    def listing(
        kind: Annotated[
            str | None, typer.Argument(metavar="[puzzles|presets|layouts]", show_default=False)
        ] = None,
        grade: Annotated[
            str | None, typer.Option("--grade", metavar="N", help="Only presets for this grade.")
        ] = None,
        language: Annotated[
            str | None, typer.Option("--language", help="Only presets in en, ja or de.")
        ] = None,
        country: Annotated[
            str | None, typer.Option("--country", help=f"Only presets for {', '.join(COUNTRIES)}.")
        ] = None,
        topic: Annotated[
            str | None, typer.Option("--topic", help="Only presets whose name or topic has this word.")
        ] = None,
        strand: Annotated[
            str | None, typer.Option("--strand", help=f"Only presets in {', '.join(STRANDS)}.")
        ] = None,
        standard: Annotated[
            str | None,
            typer.Option(
                "--standard", metavar="CODE", help="Only presets for this standard, or its start: 3.NF."
            ),
        ] = None,
    ) -> None:
        """What there is: puzzles with their levels, presets and layouts."""
        chosen = kind and recognise(kind, _KINDS)
        if kind and not chosen:
            raise typer.BadParameter(f"choose one of {', '.join(_KINDS)}")
        is_filtered = any((grade, language, country, topic, strand, standard))
        if is_filtered and chosen not in (None, "presets"):
            raise typer.BadParameter("only presets can be filtered")
        kinds = [chosen] if chosen else ["presets"] if is_filtered else _KINDS
        with reporting(), Document(None, "", None, None).locating():
            if "puzzles" in kinds:
                _puzzles()
            if "presets" in kinds:
                _presets(
                    _filtered(
                        {"grade": grade, "language": language, "country": country, "strand": strand},
                        topic,
                        standard,
                    )
                )
            if "layouts" in kinds:
                _table(
                    "Layouts", ((name, summary_of(LAYOUTS / f"{name}.yaml")) for name in names_in(LAYOUTS))
                )

    return command("list", listing)


def _table(heading: str, rows: Iterable[tuple[str, str]]) -> None:
    listed = list(rows)
    width = max(len(name) for name, _ in listed)
    print(heading, *(f"  {name:{width}}  {text}" for name, text in listed), "", sep="\n")


def _puzzles() -> None:
    for family in families():
        say = Words("en", family=family.name).label
        rows: list[tuple[str, str]] = [(level, say(f"level_help.{level}")) for level in family.levels]
        rows.append(
            (
                "tasks",
                ", ".join(f"{task.name} ({say('task_name.' + task.name).lower()})" for task in family.tasks),
            )
        )
        _table(f"{family.name}: {say('name')}. {say('summary')}", rows)


def _filtered(settings: dict[str, str | None], topic: str | None, standard: str | None) -> list[Preset]:
    wanted = Config.read(settings)
    return [
        preset
        for preset in presets()
        if all(getattr(wanted, name) == getattr(preset, name) for name in wanted.model_fields_set)
        and (topic or "").casefold() in f"{preset.name} {preset.topic} {preset.title or ''}".casefold()
        and (
            standard is None
            or any(f"{each}.".startswith(f"{plain(standard).upper()}.") for each in preset.standards)
        )
    ]


def _presets(found: list[Preset]) -> None:
    for grade, group in groupby(found, key=lambda preset: preset.grade):
        heading = "Presets for any grade" if grade is None else f"Presets for grade {grade_name(grade)}"
        _table(heading, ((preset.name, preset.topic) for preset in group))
    if not found:
        print("No preset matches. Try fewer filters.")
