"""A Document read into a Request, with every mistake noted."""

from collections.abc import Mapping
from contextlib import suppress
from random import SystemRandom
from typing import NamedTuple

from worksheets.config.audiences import Audience as Audience
from worksheets.config.audiences import audiences_of
from worksheets.config.days import DaySpec, read_days
from worksheets.config.document import Document
from worksheets.config.layout_files import layout_in_force, standard_layout
from worksheets.config.model import Config
from worksheets.config.sections import pointed_to_section
from worksheets.config.setup import Setup, check_binding, check_printable, check_pupil
from worksheets.core import limits
from worksheets.core.errors import Findings, Refusal, message, refusal
from worksheets.core.files import File
from worksheets.core.plain_data import to_json
from worksheets.core.pupils import Roster
from worksheets.core.settings import by_known_key
from worksheets.fonts import Fonts

_SEED_CHARACTERS = "23456789abcdefghjkmnpqrstuvwxyz"  # none that are misread on paper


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
    stated = top_level(document.data, top)
    config = Config.read_what_is_right(stated | dict(document.flags), top)
    findings.add([*document.faults, *map(pointed_to_section, top.errors)])
    findings.warnings += document.warnings
    if any(each.code == "newer_format" for each in top.errors):
        findings.errors = [each for each in top.errors if each.code == "newer_format"]
        findings.stop_if_any()
    config, days = read_days(config, findings)
    check_binding(config, findings)

    layout, roster = standard_layout(), Roster()
    with findings.gather("layout"):
        layout = layout_in_force(config.layout, stated.get("layout"), document, findings)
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
        _check_words(day, layout.fonts, day.findings(findings))
    for pupil in roster.pupils:
        check_pupil(pupil, roster.readings, layout.fonts, findings, "roster")

    audiences = audiences_of(config, roster, findings)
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


def _check_words(day: DaySpec, fonts: Fonts, findings: Findings) -> None:
    check_printable(day.title, fonts, findings, "title")
    for section in day.sections:
        settings, path = section.settings, ("sections", section.index)
        for name in ("title", "instructions", "secret"):
            check_printable(getattr(settings, name), fonts, findings, *path, name)
        for position, text in enumerate(settings.given or ()):
            # Only what the problem keeps is printed: a story's words, but not the ☐ that marks a blank.
            with suppress(Refusal):  # the generator reports one that cannot be read
                puzzle = section.family.read_pasted(
                    text, section.options, settings.task, day.page.country_in_force
                )
                check_printable(to_json(puzzle.given), fonts, findings, *path, "given", position)


def _paths(config: Config, setting: str, document: Document, findings: Findings) -> tuple[File, ...]:
    raw = getattr(config, setting)
    names = () if raw is None else raw if isinstance(raw, list | tuple) else [raw]
    with findings.gather(setting):
        if len(names) > limits.EARLIER_RECORDS:
            raise refusal("list_too_long", limit=limits.EARLIER_RECORDS)
        return tuple(document.file(each, setting) for each in names)
    return ()
