"""Request → checked Sheets."""

from collections.abc import Callable, Iterator, Sequence

from worksheets.config.request import Audience, Request, pupil_streams
from worksheets.config.values import Mix
from worksheets.core import limits
from worksheets.core.chance import Chance
from worksheets.core.errors import Findings, message, refusal
from worksheets.core.levels import LEVELS
from worksheets.families.family import AnyProblem
from worksheets.generator.dealer import Dealer
from worksheets.generator.plan import Planner, SectionPlan, shares
from worksheets.generator.supply import Catalogue
from worksheets.sheets import Part, Sheet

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

    def sheets(self, most: int | None = None) -> list[Sheet]:
        """In print order: each day's class set lies together. `most` stops early, and changes nothing."""
        request = self._request
        number = max((sheet.number for sheet in self._earlier), default=0)
        days_before = max((sheet.day for sheet in self._earlier), default=0)
        histories = self._histories()
        series: dict[tuple[str, Mix | None], Iterator[tuple[Part, ...]]] = {}
        sheets: list[Sheet] = []
        for day in range(request.sheets):
            today: dict[tuple[str, Mix | None], tuple[Part, ...]] = {}
            for audience in request.audiences:
                if len(sheets) == most:
                    return sheets
                key = audience.stream, audience.mix
                if key not in series:
                    history = histories.get(audience.stream, histories.get("", ()))
                    series[key] = self._series(audience, history, days_before)
                if key not in today:
                    today[key] = next(series[key])
                number += 1
                sheets.append(
                    Sheet(
                        number,
                        today[key],
                        days_before + day + 1,
                        audience.pupil,
                        audience.version,
                        audience.corner_symbol,
                    )
                )
        return sheets

    def _histories(self) -> dict[str, list[Sheet]]:
        """The earlier sheets of each pupil. Those that were nobody's own are everybody's."""
        by_day: dict[tuple[int, int], list[Sheet]] = {}
        for position, record in enumerate(self._records):
            for sheet in record:
                by_day.setdefault((position, sheet.day), []).append(sheet)
        unnamed = [sheet for sheet in self._earlier if sheet.pupil is None]
        common = [sheet for sheet in self._earlier if sheet.pupil is None or sheet.version]
        dealt = any(audience.pupil is None or audience.version for audience in self._request.audiences)
        histories = {"": list(self._earlier) if dealt else common}
        for sheets in by_day.values():
            named = [(sheet, sheet.pupil) for sheet in sheets if sheet.pupil]
            for (sheet, _), stream in zip(
                named, pupil_streams(tuple(pupil for _, pupil in named)), strict=True
            ):
                if stream not in histories:
                    histories[stream] = list(unnamed)
                histories[stream].append(sheet)
        return histories

    def _series(
        self, audience: Audience, history: Sequence[Sheet], days_before: int
    ) -> Iterator[tuple[Part, ...]]:
        dealer = Dealer()
        for part in (part for sheet in history for part in sheet.parts):
            for problem in part.problems:
                dealer.note(self._catalogue.candidate(part.section.family, problem))
        for day in range(self._request.sheets):
            plans = self._plans[audience.mix, day]
            dealer.new_sheet([plan.example for plan in plans if plan.example])
            for candidate in (candidate for plan in plans for candidate in plan.own):
                dealer.note(candidate)
            stream = (self._request.setup.seed, audience.stream, days_before + day)
            yield tuple(
                Part(plan.section, self._problems(plan, count, dealer, (*stream, plan.index)))
                for plan, count in zip(plans, self._counts[plans], strict=True)
            )

    def _problems(
        self, plan: SectionPlan, count: int, dealer: Dealer, stream: tuple[str | int, ...]
    ) -> tuple[AnyProblem, ...]:
        if plan.own:
            return tuple(candidate.problem for candidate in plan.own)
        problems: list[AnyProblem] = []
        position = 0
        for supply, share in shares(plan, count):
            for taken in range(share):
                position += 1
                candidate = dealer.choose(supply, Chance(*stream, position))
                if not supply.may_repeat:
                    if plan.count is None and taken and dealer.is_on_sheet(candidate):
                        break
                    if dealer.has_had(candidate) or dealer.is_on_sheet(candidate):
                        code = "repeats" if supply.found > 1 else "repeats_one"
                        code = code if supply.is_complete else "repeats_found"
                        self._findings.warn(code, "sections", plan.index, found=supply.found)
                dealer.note(candidate)
                problems.append(candidate.problem)
        # Each task has one instruction, so its problems stay together.
        tasks = [spec.task for spec in plan.specs]
        if plan.shuffled or len(tasks) > len(plan.supplies):
            problems = Chance(*stream, "order").shuffled(problems)
        if not plan.shuffled:
            problems.sort(key=lambda each: LEVELS.index(each.level))
        return tuple(sorted(problems, key=lambda each: tasks.index(each.task)))
