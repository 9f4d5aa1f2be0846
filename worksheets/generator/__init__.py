"""Request → checked Sheets."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import cached_property
from itertools import chain, islice

from worksheets.config.request import Audience as Audience
from worksheets.config.request import Request
from worksheets.config.values import Mix as Mix
from worksheets.core import limits
from worksheets.core.errors import Findings, message, refusal
from worksheets.core.progress import step_done
from worksheets.generator.advice import Adviser, Returner
from worksheets.generator.dealer import Dealer, Suits
from worksheets.generator.history import histories
from worksheets.generator.redrawing import Redrawer, Shareable
from worksheets.generator.schedule import CountsFor, Schedule
from worksheets.generator.self_checks import parts_with_checks
from worksheets.generator.series import Day, DayStream, Series
from worksheets.generator.sharing import following, shareable
from worksheets.generator.shuffle import InstructionOf, shuffled
from worksheets.generator.supply import Candidate, Catalogue
from worksheets.sheets import Part, SectionSpec, Sheet, code_of_parts

_Parts = tuple[Part, ...]


def _check_total(problems: int, findings: Findings) -> None:
    if problems > limits.PROBLEMS:
        code = "too_many_for_browser" if limits.IN_BROWSER else "too_many_problems"
        findings.add([message(code, "sheets", found=problems, limit=limits.PROBLEMS)])
        findings.stop_if_any()


class Generator:
    def __init__(
        self,
        request: Request,
        counts_for: CountsFor,
        records: Sequence[Sequence[Sheet]],
        adviser: Adviser | None,
        findings: Findings,
    ) -> None:
        """Plans every kind of sheet, and notes in `findings` whatever cannot be made."""
        self._request, self._findings, self._records = request, findings, records
        self._earlier = [sheet for record in records for sheet in record]
        self._days_before = max((sheet.day for sheet in self._earlier), default=0)
        self._catalogue, self._dealt = Catalogue(), 0
        least = sum(
            (section.settings.count or 1) * day.sheets
            for day in request.days
            for section in day.sections
            if not section.settings.given
        )
        _check_total(least * len(request.audiences), findings)
        self._schedules = [
            Schedule(day, request, self._catalogue, counts_for, adviser, findings) for day in request.days
        ]
        findings.stop_if_any()
        _check_total(sum(each.problems for each in self._schedules), findings)
        longest = max(sum(counts) for each in self._schedules for counts in each.counts.values())
        if (number := max(request.swap, default=0)) > longest:
            raise refusal("swap_beyond_sheet", "swap", number=number, count=longest)
        self._plans = [plan for each in self._schedules for plans in each.counts for plan in plans]

    @property
    def sections(self) -> list[SectionSpec]:
        return [plan.section for plan in self._plans]

    def sheets(
        self, instruction_of: InstructionOf, most: int | None, tell: Callable[[Sequence[Sheet]], None] | None
    ) -> list[Sheet]:
        """In print order. `most` stops early, and changes nothing. `tell` sees the list as it grows."""
        request = self._request
        for schedule in self._schedules:
            schedule.find_shuffle_groups(instruction_of)
        days = list(enumerate(each for each in self._schedules for _ in range(each.spec.sheets)))
        everyone = range(len(request.audiences))
        order = ((day, who) for day in days for who in everyone)
        if request.setup.page.by_pupil:
            order = ((day, who) for who in everyone for day in days)
        firsts: dict[Hashable, int] = {}
        alike = [firsts.setdefault(self._likeness(who), who) for who in everyone]
        series: dict[int, tuple[Iterator[_Parts], list[_Parts]]] = {}
        sheets: list[Sheet] = []
        first = max((sheet.number for sheet in self._earlier), default=0) + 1
        for number, ((day, schedule), who) in enumerate(islice(order, most), first):
            if alike[who] not in series:
                series[alike[who]] = self._series(who), []
            coming, dealt = series[alike[who]]
            dealt += islice(coming, max(0, day + 1 - len(dealt)))
            audience, spec, parts = request.audiences[who], schedule.spec, dealt[day]
            whose = audience.pupil, audience.version, audience.corner_symbol
            is_first = day == 0 or days[day - 1][1] is not schedule
            moves = schedule.moves(who) if is_first else ()
            day += self._days_before + 1
            sheets.append(
                Sheet(number, parts, code_of_parts(parts), day, *whose, spec.title, spec.layout, moves)
            )
            if self._dealt < len(sheets):  # it shares its problems with an earlier one
                self._count_one_dealt()
            if tell:
                tell(sheets)
        self._warn_of_identical(sheets)
        return sheets

    def _count_one_dealt(self) -> None:
        self._dealt += 1
        step_done()

    def _likeness(self, who: int) -> Hashable:
        """Equal for audiences that get the same problems."""
        levels = tuple(each.levels[who] for each in self._schedules)
        if self._request.setup.same_answers:
            return levels
        has_facts = any(advice.facts for each in self._schedules for advice in each.advice[who].values())
        return who if has_facts else (self._request.audiences[who].stream, levels)

    def _warn_of_identical(self, sheets: Sequence[Sheet]) -> None:
        """Pupils expect their own problems, unless they share them on purpose or nothing is drawn."""
        tasks = (plan.section.family.task(spec.task) for plan in self._plans for spec in plan.specs)
        if self._request.setup.same_answers or all(task.blank for task in tasks):
            return
        days: dict[int, Counter[str]] = {}
        for sheet in sheets:
            if sheet.pupil and not sheet.version:
                days.setdefault(sheet.day, Counter())[sheet.code] += 1
        for codes in days.values():
            count = sum(each for each in codes.values() if each > 1)
            if count and codes.total() == len(self._request.audiences):
                self._findings.warn("identical_sheets", "roster", count=count, total=codes.total())

    @cached_property
    def _histories(self) -> dict[str, list[Sheet]]:
        return histories(self._records, self._request.audiences, self._findings)

    def _candidates(self, sheets: Sequence[Sheet]) -> list[Candidate]:
        problems = chain.from_iterable(sheet.problems for sheet in sheets)
        return [self._catalogue.candidate(section.family, problem) for section, problem in problems]

    def _series(self, who: int) -> Iterator[_Parts]:
        if not self._request.setup.same_answers:
            stream = self._request.audiences[who].stream
            days = self._redrawn(stream, who, self._candidates(self._histories[stream]))
            return (parts_with_checks(day, day) for day in days)
        dealer = Dealer(self._candidates(self._earlier))
        plans = (sheets[each.levels[who]] for each in self._schedules for sheets in each.sheets)
        return (
            parts_with_checks(day if own is day.plans else following(day, own, dealer), day)
            for day, own in zip(self._leading, plans, strict=True)
        )

    @cached_property
    def _leading(self) -> list[Day]:
        """The easiest of the sheets that share their answers, for each day."""
        sheets = (list(each.values()) for schedule in self._schedules for each in schedule.sheets)
        followers = {number: others for number, (_, *others) in enumerate(sheets, self._days_before)}

        def demands(day: Day, place: int) -> list[Suits]:
            return shareable(followers[day.stream.number], day, place)

        return list(self._redrawn("same answers", None, self._candidates(self._earlier), demands))

    def _redrawn(
        self, stream: str, who: int | None, history: list[Candidate], shared: Shareable | None = None
    ) -> Iterator[Day]:
        days = self._days(stream, who, list(history))
        if not (self._request.swap or shared or any(plan.self_check for plan in self._plans)):
            return days
        dealt = list(days)
        redrawer = Redrawer(dealt, history, shared)
        redrawer.meet_demands()
        redrawer.swap(self._request.swap)
        return iter(dealt)

    def _days(self, stream: str, who: int | None, history: list[Candidate]) -> Iterator[Day]:
        """Each entry of `days` avoids the problems of those before it, which are added to `history`.

        `who` is an audience, or None for the sheets that lead where answers are shared.
        """
        number, seed, returner = self._days_before, self._request.setup.seed, Returner(self._catalogue)
        for schedule in self._schedules:
            series = Series(tuple(history), schedule.findings)
            for sheets in schedule.sheets:
                plans = next(iter(sheets.values())) if who is None else sheets[schedule.levels[who]]
                day = series.deal(plans, schedule.orders(plans), DayStream(seed, stream, number))
                if who is not None:
                    returner.put_facts_in(day, schedule.advice[who])
                history += (slot.candidate for _, slot in day.printed)
                number += 1
                self._count_one_dealt()
                yield shuffled(day, schedule.groups.get(plans, ()))
