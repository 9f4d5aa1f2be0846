"""A Document read into a Request, with every mistake noted."""

from collections.abc import Mapping
from itertools import cycle, product
from random import SystemRandom
from typing import NamedTuple, cast

from worksheets.config.days import DaySpec, read_days
from worksheets.config.document import Document
from worksheets.config.layout_files import load_layout, standard_layout
from worksheets.config.model import Config
from worksheets.config.sections import pointed_to_section
from worksheets.config.setup import Setup, check_binding, check_printable, check_pupil
from worksheets.config.values import Mix
from worksheets.core import limits
from worksheets.core.errors import Findings, Message, message, refusal
from worksheets.core.files import File
from worksheets.core.levels import LEVELS, Level
from worksheets.core.pupils import Pupil, Roster, identified, told_apart_by_order
from worksheets.core.settings import by_known_key
from worksheets.core.spelling import recognise

_SEED_CHARACTERS = "23456789abcdefghjkmnpqrstuvwxyz"  # none that are misread on paper


class Audience(NamedTuple):
    """Whoever gets one series of sheets: a pupil, a level, a version, or just the user."""

    stream: str  # audiences with the same stream and mix get the same problems
    pupil: Pupil | None = None
    mix: Mix | None = None  # replaces each section's levels
    version: int | None = None
    corner_symbol: int | None = None


class Request(NamedTuple):
    setup: Setup
    days: tuple[DaySpec, ...]
    audiences: tuple[Audience, ...]
    after: tuple[File, ...] = ()
    swap: tuple[int, ...] = ()
    roster: Roster = Roster()
    marks: tuple[File, ...] = ()

    @property
    def sheets(self) -> int:
        """For each audience."""
        return sum(day.sheets for day in self.days)


def new_seed() -> str:
    return "".join(SystemRandom().choice(_SEED_CHARACTERS) for _ in range(6))


def top_level(data: object, findings: Findings) -> dict[str, object]:
    """`level` belongs in a section, and must not be taken for the singular of `levels`."""
    typed = by_known_key(data, [*Config.model_fields, "level"], findings)
    if typed.pop("level", None) is not None:
        findings.add([message("belongs_in_section", "level")])
    return typed


def read_request(document: Document, findings: Findings) -> Request:
    """The request as far as it is right, so that the later stages can report their mistakes too."""
    if not document.data:
        raise refusal("empty_config")
    if not isinstance(document.data, Mapping):
        raise refusal("not_a_config")
    top = Findings()
    config = Config.read_what_is_right(top_level(document.data, top) | dict(document.flags), top)
    findings.add([*document.faults, *map(pointed_to_section, top.errors)])
    findings.warnings += document.warnings
    if any(each.code == "newer_format" for each in top.errors):
        findings.errors = [each for each in top.errors if each.code == "newer_format"]
        findings.stop_if_any()
    config, days = read_days(config, findings)
    check_binding(config, findings)

    layout, roster = standard_layout(), Roster()
    with findings.gather("layout"):
        layout = load_layout(config.layout, document)
    if config.roster is not None:
        from worksheets.config.roster import read_roster  # only here, to keep a plain build's start quick

        with findings.gather("roster"):
            roster = read_roster(config.roster, document, findings, has_groups=bool(config.groups))
    after, marks = (_paths(config, name, document, findings) for name in ("after", "marks"))
    if marks and config.after is None:
        findings.add([message("marks_need_records", "marks")])
    if marks and not any(section.is_auto for day in days for section in day.sections):
        findings.warn("no_effect_without", "marks", other="level: auto")

    check_printable(config.title, layout.fonts, findings, "title")
    for day in days:
        check_printable(day.title, layout.fonts, day.findings(findings), "title")
        for section, name in product(day.sections, ("title", "instructions", "secret")):
            text = getattr(section.settings, name)
            check_printable(text, layout.fonts, day.findings(findings), "sections", section.index, name)
    for pupil in roster.pupils:
        check_pupil(pupil, roster.readings, layout.fonts, findings, "roster")

    audiences = _audiences(config, roster, findings)
    sheets = sum(day.sheets for day in days)
    if sheets * len(audiences) > limits.SHEETS:
        findings.add(
            [message("too_many_sheets", "sheets", found=sheets * len(audiences), limit=limits.SHEETS)]
        )
    series, is_shared = bool(after) or sheets > 1, config.same_answers and len(audiences) > 1
    if config.same_answers and not (config.levels or config.roster):
        findings.warn("no_effect_without", "same_answers", other="roster, levels")
    setup = Setup(
        document.name, config.seed or new_seed(), config, layout, series, roster.readings, is_shared
    )
    return Request(setup, tuple(days), tuple(audiences), after, config.swap or (), roster, marks)


def _paths(config: Config, setting: str, document: Document, findings: Findings) -> tuple[File, ...]:
    raw = getattr(config, setting)
    names = () if raw is None else raw if isinstance(raw, list | tuple) else [raw]
    with findings.gather(setting):
        if len(names) > limits.EARLIER_RECORDS:
            raise refusal("list_too_long", limit=limits.EARLIER_RECORDS)
        return tuple(document.file(each, setting) for each in names)
    return ()


def _audiences(config: Config, roster: Roster, findings: Findings) -> list[Audience]:
    groups = config.groups or {}

    def mix_of(name: str) -> Mix | None:
        if group := recognise(name, groups):
            return groups[group]
        level = recognise(name, LEVELS)
        return Mix.of(cast(Level, level)) if level else None

    unknown = {
        pupil.level: pupil.name
        for pupil in reversed(roster.pupils)
        if pupil.level and not mix_of(pupil.level)
    }
    if unknown:
        findings.add([_unknown_levels(unknown)])
    if groups and not config.levels and not any(pupil.level for pupil in roster.pupils):
        findings.warn("no_effect_without", "groups", other="roster, levels")
    if roster.pupils:
        if config.levels:
            findings.warn("no_effect_with", "levels", other="roster")
        pupils, audiences = identified(roster.pupils), []
        if config.versions and config.same_answers:
            findings.warn("no_effect_with", "versions", other="same_answers")
        versions = None if config.same_answers else config.versions
        if not versions and (names := told_apart_by_order(pupils)):
            findings.warn("same_names", "roster", names=names[:20])
        for index, pupil in enumerate(pupils):
            stream = f"pupil {pupil.id} {pupil.plain_name}"
            mix = mix_of(pupil.level) if pupil.level else None
            version = index % versions + 1 if versions else None
            audiences.append(Audience(f"version {version}" if version else stream, pupil, mix, version))
        return audiences
    if config.stated("versions") and config.roster is None:
        findings.warn("no_effect_without", "versions", other="roster")
    for position, name in enumerate(config.levels or ()):
        if not mix_of(name):
            findings.add(
                [message("unknown_choice", "levels", position, value=name[:20], choices=(*LEVELS, *groups))]
            )
    if config.levels:
        return [
            Audience(
                f"level {corner_symbol}",
                mix=mix_of(name),
                corner_symbol=corner_symbol,
            )
            for corner_symbol, name in enumerate(config.levels)
        ]
    return [Audience("")]


def _unknown_levels(pupils: Mapping[str, str]) -> Message:
    """One error for all such levels, each with a pupil who has it, and a `groups` to start from."""
    names = sorted(pupils)[:10]
    example = ", ".join(f"{name[:20]}: {level}" for name, level in zip(names, cycle(LEVELS[1:4])))
    found = [f"{name[:20]} ({pupils[name]})" for name in names]
    return message("unknown_pupil_level", "roster", found=found, example=f"{{{example}}}", choices=LEVELS)
