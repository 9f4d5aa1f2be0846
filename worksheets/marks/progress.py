"""The rule of `level: auto`."""

from collections.abc import Sequence
from itertools import groupby
from statistics import median_low

from worksheets.config.request import Audience, Request
from worksheets.core.errors import Findings, Place, Refusal, message
from worksheets.core.files import File
from worksheets.core.levels import LEVELS
from worksheets.core.pupils import Pupil, by_name, earlier_selves
from worksheets.core.spelling import name_key
from worksheets.generator.advice import Advice, Counts, Fact
from worksheets.marks.reading import read_marks
from worksheets.marks.results import Attempt, Result
from worksheets.marks.table import MarksTable, open_marks
from worksheets.sheets import Sheet

_UP_FROM, _DOWN_UNDER = 0.9, 0.6
_ENOUGH = 10  # problems to judge by
_TIMES_RIGHT = 2

Records = Sequence[Sequence[Sheet]]


class Progress:
    def __init__(self, request: Request, records: Records, findings: Findings) -> None:
        marked: dict[int, list[Result]] = {}
        for position, path in enumerate(request.marks):
            with findings.gather("marks", position):
                table = open_marks(path)
                index = _record_of(table, path, position, request, records)
                marks = read_marks(table, records[index])
                # A later table for the same record corrects an earlier one.
                latest = {
                    (each.sheet.number, each.sheet.pupil): each
                    for each in (*marked.get(index, ()), *marks.results)
                }
                marked[index] = list(latest.values())
                findings.warnings += marks.warning(table.source, "unmarked_earlier")
        pupils = [each.pupil for each in request.audiences if each.pupil]
        self._attempts: dict[Pupil | None, list[Attempt]] = {}
        for index in _in_time(records, sorted(marked)):
            for pupil, results in _own(marked[index], pupils).items():
                by_day = sorted(results, key=lambda each: each.sheet.day)
                self._attempts.setdefault(pupil, []).extend(one for each in by_day for one in each.attempts)
        if (
            marked
            and not findings.errors
            and not any(self._attempts.get(each.pupil) for each in request.audiences)
        ):
            findings.warn("marks_of_others", "marks")

    def advice(self, audience: Audience, counts: Counts) -> Advice | None:
        """A look-alike sheet is nobody's own."""
        own = self._attempts.get(audience.pupil, ()) if audience.corner_symbol is None else ()
        attempts = [each for each in own if counts(each.section, each.problem)]
        sheets = [list(run) for _, run in groupby(attempts, key=lambda each: id(each.sheet))]
        if not sheets:
            return None
        level = _level(sheets[-1])
        recent: list[Attempt] = []
        while sheets and len(recent) < _ENOUGH and _level(sheets[-1]) == level:
            recent += sheets.pop()
        right = sum(each.is_right for each in recent)
        step = (right >= _UP_FROM * len(recent) - 1e-9) - (right < _DOWN_UNDER * len(recent) - 1e-9)
        now = LEVELS[min(max(level + step, 0), len(LEVELS) - 1)]
        return Advice(LEVELS[level], now, right, len(recent), _facts(attempts))


def _level(attempts: Sequence[Attempt]) -> int:
    """The middle one. Facts that came back are under half of a section, so they do not decide it."""
    return median_low([LEVELS.index(each.problem.level) for each in attempts])


def _facts(attempts: Sequence[Attempt]) -> list[Fact]:
    """Those that are owed most first, and then the longest owed."""
    owed: dict[object, Fact] = {}
    for each in attempts:
        identity = each.section.family.identity(each.problem)
        if not each.is_right and each.section.family.is_fact(each.problem):
            owed[identity] = Fact(each.section, each.problem, _TIMES_RIGHT)
        elif fact := owed.get(identity):
            owed[identity] = fact._replace(owed=fact.owed - 1)
    return sorted((each for each in owed.values() if each.owed > 0), key=lambda each: -each.owed)


def _record_of(table: MarksTable, path: File, position: int, request: Request, records: Records) -> int:
    """By its codes. Where those leave a choice, by its file's name and then its place in the list."""
    named = [at for at, each in enumerate(request.after) if path.stem.startswith(each.stem + "-marks")]
    fitting = [at for at, sheets in enumerate(records) if table.is_for(sheets)]
    placed = [position] * (len(request.marks) == len(records))
    if len(fitting) == 1:
        return fitting[0]
    likely = [at for at in (*named, *placed) if at in fitting or not fitting]
    if not likely and len(records) > 1:
        raise Refusal([message("marks_without_record")._replace(place=Place(table.source))])
    return likely[0] if likely else 0


def _in_time(records: Records, indices: Sequence[int]) -> list[int]:
    """A series numbers its days. Other records are taken to be listed from the earliest."""
    days = [records[index][0].day for index in indices]
    return (
        [index for _, index in sorted(zip(days, indices, strict=True))]
        if len(set(days)) == len(days)
        else list(indices)
    )


def _own(results: Sequence[Result], pupils: Sequence[Pupil]) -> dict[Pupil | None, list[Result]]:
    """A pupil who could be either of two gets the marks of neither."""
    then: dict[Pupil | None, list[Result]] = {}
    for result in results:
        then.setdefault(result.sheet.pupil, []).append(result)
    if not pupils:
        return {None: next(iter(then.values()))} if len(then) == 1 else {}
    now, earlier = by_name(pupils), by_name(filter(None, then))
    own: dict[Pupil | None, list[Result]] = {}
    for pupil in pupils:
        name = name_key(pupil.name)
        selves, is_certain = earlier_selves(pupil, now[name], earlier.get(name, []))
        own[pupil] = [result for each in selves for result in then[each]] if is_certain else []
    return own
