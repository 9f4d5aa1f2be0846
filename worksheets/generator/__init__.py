"""Request → checked Sheets."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from worksheets.config.request import Audience, Request
from worksheets.config.values import Mix
from worksheets.core import limits
from worksheets.core.errors import Findings, message, refusal
from worksheets.generator.history import histories
from worksheets.generator.plan import SectionPlan, dealing_order
from worksheets.generator.planner import Planner
from worksheets.generator.series import Day, Series
from worksheets.generator.shuffle import InstructionOf, shuffle_groups, shuffled
from worksheets.generator.supply import Catalogue
from worksheets.generator.swap import swap
from worksheets.sheets import Part, Sheet, code_of_parts

# Gives each section's count, by asking the page where none is stated.
CountsFor = Callable[[tuple[SectionPlan, ...]], Sequence[int]]


def _check_total(problems: int, findings: Findings) -> None:
    if problems > limits.PROBLEMS:
        findings.add([message("too_many_problems", "sheets", found=problems, limit=limits.PROBLEMS)])
        findings.stop_if_any()


class Generator:
    def __init__(
        self, request: Request, counts_for: CountsFor, records: Sequence[Sequence[Sheet]], findings: Findings
    ) -> None:
        """Plans every kind of sheet, and notes in `findings` whatever cannot be made."""
        self._request, self._findings, self._records = request, findings, records
        self._earlier = [sheet for record in records for sheet in record]
        self._catalogue = Catalogue()
        least = sum(each.settings.count or 1 for each in request.sections if not each.settings.given)
        _check_total(least * request.sheets * len(request.audiences), findings)
        planner = Planner(request, self._catalogue, findings)
        mixes = list(dict.fromkeys(audience.mix for audience in request.audiences))
        self._plans: dict[tuple[Mix | None, int], tuple[SectionPlan, ...]] = {
            (mix, day): planner.sheet(mix, day) for mix in mixes for day in range(request.sheets)
        }
        findings.warnings += filter(None, [planner.warning()])
        self._counts: dict[tuple[SectionPlan, ...], Sequence[int]] = {}
        for plans in dict.fromkeys(self._plans.values()):
            with findings.gather():
                stated = sum(plan.count or 1 for plan in plans)
                if stated > limits.PROBLEMS_PER_SHEET:
                    raise refusal(
                        "too_many_on_sheet", "sections", found=stated, limit=limits.PROBLEMS_PER_SHEET
                    )
                self._counts[plans] = counts_for(plans)
        findings.stop_if_any()
        days = range(request.sheets)
        total = sum(
            sum(self._counts[self._plans[each.mix, day]]) for each in request.audiences for day in days
        )
        _check_total(total, findings)
        longest = max(map(sum, self._counts.values()))
        if (number := max(request.swap, default=0)) > longest:
            raise refusal("swap_beyond_sheet", "swap", number=number, count=longest)
        self._groups: dict[tuple[SectionPlan, ...], list[list[SectionPlan]]] = {}
        self._orders = {
            plans: list(map(dealing_order, plans, counts)) for plans, counts in self._counts.items()
        }

    def sheets(self, instruction_of: InstructionOf, most: int | None = None) -> list[Sheet]:
        """In print order: each day's class set lies together. `most` stops early, and changes nothing."""
        request = self._request
        number = max((sheet.number for sheet in self._earlier), default=0)
        days_before = max((sheet.day for sheet in self._earlier), default=0)
        if request.shuffle:
            self._groups = {
                plans: shuffle_groups(plans, instruction_of, self._findings) for plans in self._counts
            }
        history = histories(self._records, request.audiences, self._findings)
        series: dict[tuple[str, Mix | None], Iterator[Day]] = {}
        sheets: list[Sheet] = []
        for day in range(days_before + 1, days_before + request.sheets + 1):
            today: dict[tuple[str, Mix | None], tuple[Part, ...]] = {}
            for audience in request.audiences:
                if len(sheets) == most:
                    return sheets
                key = audience.stream, audience.mix
                if key not in series:
                    series[key] = self._days(audience, history[audience.stream], days_before)
                if key not in today:
                    today[key] = next(series[key]).parts
                number += 1
                whose = audience.pupil, audience.version, audience.corner_symbol
                sheets.append(Sheet(number, today[key], code_of_parts(today[key]), day, *whose))
            self._warn_of_identical(sheets[-len(request.audiences) :])
        return sheets

    def _warn_of_identical(self, sheets: Sequence[Sheet]) -> None:
        """Pupils expect their own problems, unless versions are dealt or nothing on the sheet is drawn."""
        if len(sheets) < 2:
            return
        is_drawn = any(
            not plan.section.family.task(spec.task).blank
            for plans in self._counts
            for plan in plans
            for spec in plan.specs
        )
        codes = Counter(sheet.code for sheet in sheets if sheet.pupil and not sheet.version)
        if is_drawn and (count := sum(each for each in codes.values() if each > 1)):
            self._findings.warn("identical_sheets", "roster", count=count, total=codes.total())

    def _days(self, audience: Audience, earlier: Sequence[Sheet], days_before: int) -> Iterator[Day]:
        request = self._request
        history = [
            self._catalogue.candidate(part.section.family, problem)
            for sheet in earlier
            for part in sheet.parts
            for problem in part.problems
        ]
        series, plans = (
            Series(history, self._findings),
            (self._plans[audience.mix, day] for day in range(request.sheets)),
        )
        days = (
            series.deal(each, self._orders[each], (request.setup.seed, audience.stream, day))
            for day, each in enumerate(plans, days_before)
        )
        if request.shuffle:
            days = (shuffled(day, self._groups[day.plans]) for day in days)
        if not request.swap:
            return days
        dealt = list(days)
        swap(dealt, request.swap, history, self._findings)
        return iter(dealt)
