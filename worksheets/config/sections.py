"""A config's sections: the common settings, and the options of each one's family."""

from collections.abc import Mapping
from dataclasses import dataclass

from worksheets.config.model import Config, SectionSettings
from worksheets.config.values import Mix
from worksheets.core import limits
from worksheets.core.errors import Findings, Message, Refusal, message, refusal, under
from worksheets.core.plain_data import to_sorted_json
from worksheets.core.readers import choose, scalar
from worksheets.core.settings import Settings, by_known_key
from worksheets.core.spelling import recognise
from worksheets.families import families, family, family_names
from worksheets.families.interface import AnyFamily
from worksheets.lessons.secrets import letters

_UNKNOWN = ("unknown_key", "misspelt_key")


@dataclass(frozen=True)
class Section:
    index: int
    family: AnyFamily
    settings: SectionSettings
    options: Settings  # as stated, with no defaults worked out

    @property
    def count(self) -> int | None:
        """None fills the page."""
        settings = self.settings
        return settings.count or (settings.mix and settings.mix.count) or len(self.letters) or None

    @property
    def is_auto(self) -> bool:
        return self.settings.level == "auto" and not self.settings.given

    @property
    def mix(self) -> Mix | None:
        """Of its own stated levels."""
        level = self.settings.level
        return self.settings.mix or (None if level is None or level == "auto" else Mix.of(level))

    @property
    def letters(self) -> list[str]:
        """Of its secret message."""
        return letters(self.settings.secret or "")

    @property
    def content(self) -> str:
        """What decides which problems it may have, whatever its place, its length and its words."""
        settings, options = self.settings, self.options.written()
        levels = settings.ramp or (settings.mix.levels if settings.mix else settings.level)
        stated = {name: options[name] for name in self.options.model_fields_set}
        return to_sorted_json([self.family.name, settings.task, levels, settings.given, stated])


def read_sections(raw: object, findings: Findings) -> list[Section]:
    """The sections that have no mistake."""
    # A lone section whose dash was forgotten can mean nothing else.
    items = [raw] if isinstance(raw, Mapping) else raw
    sections = []
    with findings.gather("sections"):
        if not isinstance(items, list | tuple) or not items:
            raise refusal("no_sections")
        if len(items) > limits.SECTIONS:
            raise refusal("list_too_long", limit=limits.SECTIONS)
        for index, item in enumerate(items):
            with findings.gather("sections", index):
                sections.append(_section(index, item, findings))
    return sections


def _section(index: int, raw: object, outer: Findings) -> Section:
    if not isinstance(raw, Mapping):
        raise refusal("not_a_mapping", example="- puzzle: pyramid")
    findings = Findings()
    found = None
    with findings.gather():
        found = _family_of(raw)
    if found is None:
        common = {
            key: value for key, value in raw.items() if recognise(scalar(key), SectionSettings.model_fields)
        }
        SectionSettings.read_what_is_right(common, findings)
        raise Refusal(findings.errors)
    typed = by_known_key(raw, [*SectionSettings.model_fields, *found.options.offered()], findings)
    common = {name: typed.pop(name) for name in SectionSettings.model_fields if name in typed}
    settings = SectionSettings.read_what_is_right(common, findings)
    options = found.options.read_what_is_right(typed, findings)
    if settings.task is not None:
        with findings.gather("task"):
            settings = settings.changed(task=choose(settings.task, [task.name for task in found.tasks]))
    stated = [name for name in ("level", "mix", "ramp") if settings.stated(name)]
    if len(stated) > 1:
        findings.add([message("settings_clash", stated[1], other=stated[0])])
    if not settings.given:
        options = found.in_order(options, settings.order)
    section = Section(index, found, settings, options)
    count, needed = len(settings.given or ()) or section.count or 0, len(section.letters)
    if settings.secret and not 0 < needed <= count:
        findings.add(
            [
                message(
                    "secret_too_long" if needed else "secret_is_empty", "secret", needed=needed, count=count
                )
            ]
        )
    if findings.errors:
        raise Refusal(_pointed_to_top(each) for each in findings.errors)
    for name in (*stated, "count", "order") if settings.given else ():
        if settings.stated(name):
            outer.warn("no_effect_with", "sections", index, name, other="given")
    return section


def _family_of(raw: Mapping[object, object]) -> AnyFamily:
    for key, value in raw.items():
        if recognise(scalar(key), ["puzzle"]):
            with under("puzzle"):
                return family(choose(scalar(value), family_names()))
    guesses = Findings()
    by_known_key(raw, ["puzzle"], guesses)
    misspelt = [each for each in guesses.errors if each.code == "misspelt_key"]
    raise Refusal(misspelt or [message("no_puzzle_named", choices=family_names())])


def _pointed_to_top(found: Message) -> Message:
    if found.code in _UNKNOWN and len(found.path) == 1 and recognise(str(found.path[0]), Config.model_fields):
        return found._replace(code="belongs_at_top")
    return found


def pointed_to_section(found: Message) -> Message:
    """A section's setting at the top level has most likely lost its indentation."""
    if found.code in _UNKNOWN and len(found.path) == 1:
        models: list[type[Settings]] = [SectionSettings, *(each.options for each in families())]
        if any(recognise(str(found.path[0]), model.offered()) for model in models):
            return found._replace(code="belongs_in_section")
    return found
