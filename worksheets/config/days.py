"""A config's days. One that has only `sections` is a single day."""

from collections.abc import Mapping
from typing import NamedTuple

from worksheets.config.bundled import preset_file, read_yaml
from worksheets.config.model import Config, DaySettings, PageSettings
from worksheets.config.sections import Section, read_sections
from worksheets.core import limits
from worksheets.core.errors import FieldPath, Findings, message, refusal, under
from worksheets.core.readers import scalar

_OF_THE_BOOK = ("language", "country", "paper")
_OF_A_PRESET = (
    *_OF_THE_BOOK,
    *DaySettings.model_fields,
    *("grade", "layout", "strand", "standards", "format"),
)
_WORDS = ("title", "instructions")


class DaySpec(NamedTuple):
    """Sheets that have the same sections."""

    sections: tuple[Section, ...]
    page: PageSettings  # its grade and country decide the problems
    sheets: int = 1
    pages: int | None = None
    shuffle: bool = False
    title: str | None = None
    layout: str | None = None  # its preset's, which is a bundled one
    path: FieldPath = ()
    stated: DaySettings | None = None  # as it was typed

    def findings(self, outer: Findings) -> Findings:
        return outer.within(self.path, DaySettings.model_fields)


class _Entry(NamedTuple):
    path: FieldPath
    settings: DaySettings
    preset: Config


def read_days(config: Config, findings: Findings) -> tuple[Config, list[DaySpec]]:
    """The days that have no mistake, and the config with what it leaves unsaid taken from their presets."""
    if config.days is None:
        sections = tuple(read_sections(config.sections, findings))
        return config, [DaySpec(sections, config, config.sheets, config.pages, config.shuffle)]
    if config.sections is not None:
        findings.add([message("settings_clash", "days", other="sections")])
    items = config.days if isinstance(config.days, list | tuple) else [config.days]
    if not items or len(items) > limits.DAYS:
        findings.add([message("list_too_long" if items else "no_value", "days", limit=limits.DAYS)])
    entries = []
    for position, item in enumerate(items[: limits.DAYS]):
        with findings.gather("days", position):
            entries.append(_entry(("days", position), item, findings))
    config = _with_defaults(config, [each.preset for each in entries])
    return config, [_day(each, config, findings) for each in entries]


def _entry(path: FieldPath, raw: object, findings: Findings) -> _Entry:
    settings = DaySettings.read(raw if isinstance(raw, Mapping) else {"preset": scalar(raw)})
    if settings.preset is None:
        if settings.sections is None:
            raise refusal("empty_day")
        return _Entry(path, settings, Config.model_construct())
    if settings.sections is not None:
        raise refusal("settings_clash", "sections", other="preset")
    with under("preset"):
        preset = Config.read(read_yaml(preset_file(settings.preset)).data)
        if preset.days is not None:
            raise refusal("book_in_book", value=settings.preset)
    if unused := sorted(preset.model_fields_set.difference(_OF_A_PRESET)):
        findings.warn("preset_settings_unused", *path, value=settings.preset, names=unused)
    return _Entry(path, settings, preset)


def _with_defaults(config: Config, presets: list[Config]) -> Config:
    """From the first preset of a country, unless the config has chosen another language or country."""
    first = next((each for each in presets if each.country), None)
    defaults: dict[str, object] = {}
    if first and all(
        getattr(config, name) == getattr(first, name) for name in _OF_THE_BOOK[:2] if config.stated(name)
    ):
        defaults = {name: getattr(first, name) for name in _OF_THE_BOOK}
    defaults["grade"] = max((each.grade for each in presets if each.grade is not None), default=None)
    return config.changed(**{name: value for name, value in defaults.items() if not config.stated(name)})


def _day(entry: _Entry, config: Config, findings: Findings) -> DaySpec:
    path, own, preset = entry
    sheets, pages, shuffle = (
        getattr(next((each for each in (own, config) if each.stated(name)), preset), name)
        for name in ("sheets", "pages", "shuffle")
    )
    page = config if preset.grade is None else config.changed(grade=preset.grade)
    layout = str(preset.layout) if preset.stated("layout") else None
    day = DaySpec((), page, sheets, pages, shuffle, own.title, layout, path, own)
    raw = own.sections or preset.sections
    if preset.language == config.language:
        day = day._replace(title=own.title or preset.title)
    elif isinstance(preset.sections, list):  # its words are in another language than the book's
        raw = [{key: value for key, value in each.items() if key not in _WORDS} for each in preset.sections]
    return day._replace(sections=tuple(read_sections(raw, day.findings(findings))))
