"""Writes options.md from the settings models: python docs/make_options.py"""

from collections.abc import Iterator
from pathlib import Path

from worksheets.config.layout import Layout
from worksheets.config.model import Config, DaySettings, PupilSettings, RosterSettings, SectionSettings
from worksheets.core.readers import Amount, Between, Reader, Several
from worksheets.core.settings import Nested, Settings
from worksheets.families import families
from worksheets.words import family_folder

PAGE = Path(__file__).with_name("options.md")


def values_of(reader: Reader[object]) -> str:
    if isinstance(reader, Between):
        return f"a bound within {reader.end.low:,} to {reader.end.high:,}"
    if isinstance(reader, Amount):
        return f"{reader.low:,} to {reader.high:,}"
    if reader.choices:
        return ("one or more of " if isinstance(reader, Several) else "") + ", ".join(
            f"`{each}`" for each in reader.choices
        )
    if isinstance(reader, Several) and values_of(reader.item):
        return f"one or more of {values_of(reader.item)}"
    return "`true`, `false`" if reader.control == "switch" else ""


def rows(model: type[Settings], prefix: str = "") -> Iterator[str]:
    for name in model.offered():
        reader = model.readers()[name]
        meaning = (model.model_fields[name].description or "").replace("*", "\\*").replace("|", "\\|")
        yield f"| `{prefix}{name}` | {values_of(reader)} | {meaning} |"
        if isinstance(reader, Nested):
            yield from rows(reader.model, f"{name}.")


def reference() -> str:
    parts: list[tuple[str, str, type[Settings]]] = [
        (
            "Top level",
            "These go at the top of a config. They are also flags of `make` and `build`, except for "
            "`format`, `sections`, `days`, `groups`, `strand` and `standards`.",
            Config,
        ),
        (
            "Any section",
            "These go in a section, beside the options of its puzzle or topic below. "
            "With `make`, both kinds are flags.",
            SectionSettings,
        ),
    ]
    for family in families():
        tasks = ", ".join(f"`{task.name}`" for task in family.tasks)
        home = family_folder(family.name).parent.parent.name
        parts.append(
            (
                family.name,
                f"`task` can be {tasks}. See [the rules and levels]({home}/{family.name}.md).",
                family.options,
            )
        )
    parts += [
        (
            "Day",
            "Each item of `days` is a preset's name, or has these settings, as in "
            "`{preset: pyramid-mix, sheets: 2}`. See [books](books.md).",
            DaySettings,
        ),
        (
            "Roster",
            "These go under `roster`, as in `roster: {file: class.xlsx, column: B}`. "
            "See [class sets](class-sets.md).",
            RosterSettings,
        ),
        (
            "Pupil",
            "When you list pupils in the config, each is a name or has these settings, as in "
            "`{name: Ben Roy, level: hard}`.",
            PupilSettings,
        ),
        ("Layout", "These go in a layout file, or under `layout`. See [layouts](layouts.md).", Layout),
    ]
    lines = [
        "# Options",
        "",
        "This page lists every setting. Write one as `max: 100` in a config, or as `--max 100` on the "
        "command line. A [bound](configuration.md#bounds) is one value, a range such as `2-4`, or a list "
        "such as `[2, 5]`. A family is a [puzzle or topic](puzzles.md).",
        "",
        "`python docs/make_options.py` writes this page from the program's own definitions.",
    ]
    for heading, note, model in parts:
        lines += [
            "",
            f"## {heading}",
            "",
            note,
            "",
            "| setting | values | meaning |",
            "|---|---|---|",
            *rows(model),
        ]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8", newline="\n")
