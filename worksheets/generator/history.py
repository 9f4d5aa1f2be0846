"""What each audience has had in earlier records."""

from collections.abc import Sequence
from itertools import chain

from worksheets.config.request import Audience
from worksheets.core.errors import Findings
from worksheets.core.pupils import Pupil, by_name, earlier_selves
from worksheets.sheets import Sheet


def histories(
    records: Sequence[Sequence[Sheet]], audiences: Sequence[Audience], findings: Findings
) -> dict[str, list[Sheet]]:
    """The earlier sheets for each audience's stream. Those that were nobody's own are everybody's."""
    earlier = list(chain(*records))
    pupils = {each.pupil: each.stream for each in audiences if each.pupil and not each.version}
    found = {each.stream: earlier for each in audiences}
    unnamed = [sheet for sheet in earlier if sheet.pupil is None]
    own = _own_sheets(records, list(pupils), findings)
    for pupil, stream in pupils.items():
        # A newcomer avoids the versions that the class shared.
        found[stream] = unnamed + (own[pupil] or [sheet for sheet in earlier if sheet.version])
    return found


def _own_sheets(
    records: Sequence[Sequence[Sheet]], pupils: Sequence[Pupil], findings: Findings
) -> dict[Pupil, list[Sheet]]:
    """A pupil who could be either of two avoids the problems of both."""
    own: dict[Pupil, list[Sheet]] = {pupil: [] for pupil in pupils}
    now = by_name(pupils)
    doubtful: dict[str, None] = {}
    for record in records:
        sheets: dict[Pupil, list[Sheet]] = {}
        for sheet in record:
            if sheet.pupil:
                sheets.setdefault(sheet.pupil, []).append(sheet)
        for name, then in by_name(sheets).items():
            for pupil in now.get(name, ()):
                selves, is_certain = earlier_selves(pupil, now[name], then)
                own[pupil] += chain(*(sheets[each] for each in selves))
                if not is_certain:
                    doubtful[pupil.name] = None
    if doubtful:
        findings.warn("doubtful_history", "after", names=list(doubtful)[:20])
    return own
