"""The list command."""

import sys
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Annotated

import typer

from worksheets.cli.console import reporting
from worksheets.cli.lazy import Command, command
from worksheets.config.bundled import LAYOUTS, Preset, presets, summary_of
from worksheets.config.document import Document
from worksheets.config.model import STRANDS, Config
from worksheets.config.preset_search import matches
from worksheets.core.data_files import names_in
from worksheets.core.grades import GRADES, grade_name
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
            str | None,
            typer.Option("--topic", help="Only presets with these words, in English or their language."),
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
            if "presets" in kinds and not is_filtered and sys.stdout.isatty():
                _overview(presets())
            elif "presets" in kinds:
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
        and (not topic or matches(preset, topic))
        and (
            standard is None
            or any(f"{each}.".startswith(f"{plain(standard).upper()}.") for each in preset.standards)
        )
    ]


def _presets(found: list[Preset]) -> None:
    """By grade and country, and within those by strand."""

    def shelf(preset: Preset) -> tuple[int, str]:
        return -1 if preset.grade is None else preset.grade, preset.country or ""

    def described(preset: Preset) -> str:
        own = f" ({preset.title})" if preset.title and preset.language != "en" else ""
        return f"{preset.strand or 'review':10}  {preset.topic}{own}"

    strands = [*STRANDS, None]
    ordered = sorted(found, key=lambda preset: (shelf(preset), strands.index(preset.strand)))
    for (grade, country), group in groupby(ordered, key=shelf):
        heading = (
            "Presets for any grade" if grade < 0 else f"Presets for grade {grade_name(grade)}, {country}"
        )
        _table(heading, ((preset.name, described(preset)) for preset in group))
    if not found:
        print("No preset matches. Try fewer filters.")


def _overview(found: Sequence[Preset]) -> None:
    """For a terminal, which hundreds of lines would scroll past."""
    _presets([preset for preset in found if preset.grade is None])
    counts = Counter((preset.country, preset.grade) for preset in found)
    rows = [("grade", "".join(f"{grade_name(grade):>4}" for grade in GRADES))]
    rows += [(name, "".join(f"{counts[name, grade] or '':>4}" for grade in GRADES)) for name in COUNTRIES]
    _table("Presets by country and grade", rows)
    print("To see their names, add --country and --grade, or search with --topic WORD.", end="\n\n")
