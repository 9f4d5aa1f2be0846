"""Who gets sheets: pupils, look-alike levels, or just the user."""

from collections.abc import Mapping
from itertools import cycle
from typing import NamedTuple, cast

from worksheets.config.model import Config
from worksheets.config.values import Mix
from worksheets.core.errors import Findings, Message, message
from worksheets.core.levels import LEVELS, Level
from worksheets.core.pupils import Pupil, Roster, identified, told_apart_by_order
from worksheets.core.spelling import recognise


class Audience(NamedTuple):
    """Whoever gets one series of sheets: a pupil, a level, a version, or just the user."""

    stream: str  # audiences with the same stream and mix get the same problems
    pupil: Pupil | None = None
    mix: Mix | None = None  # replaces each section's levels
    version: int | None = None
    corner_symbol: int | None = None


def audiences_of(config: Config, roster: Roster, findings: Findings) -> list[Audience]:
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
