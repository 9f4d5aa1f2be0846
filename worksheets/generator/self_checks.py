"""Sections that a child can check: by a bank of their answers, or by the message that they spell."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from worksheets.config.model import SectionSettings
from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.problems import Blanks
from worksheets.generator.dealer import Suits
from worksheets.generator.plan import SectionPlan, SelfCheck
from worksheets.generator.series import Day
from worksheets.generator.supply import Candidate, Supply
from worksheets.lessons.secrets import letters, secret
from worksheets.lessons.spares import answer_bank
from worksheets.sheets import Part, SectionSpec, parts_of

_SURVEYED = 80


def short_answer(plan: SectionPlan, candidate: Candidate) -> Blanks | None:
    return plan.section.family.short_answer(candidate.problem)


def can_be_checked(supplies: Sequence[Supply], settings: SectionSettings) -> bool:
    """Whether they have short answers, and a different one for each letter of any message."""
    if not (settings.answer_bank or settings.secret):
        return True
    answers = {
        each.family.short_answer(one.problem) for each in supplies for one in each.survey(4 * _SURVEYED)
    }
    return len(answers - {None}) >= max(1, len(set(letters(settings.secret or ""))))


def with_self_check(plan: SectionPlan, settings: SectionSettings) -> SectionPlan:
    if not (settings.answer_bank or settings.secret):
        return plan
    setting = "secret" if settings.secret else "answer_bank"
    typical: list[Blanks] = []
    for group in [[each] for each in plan.own] or [stock.survey(_SURVEYED) for stock in plan.stocks]:
        answers = list(filter(None, (short_answer(plan, each) for each in group)))
        if group and not answers:
            task, level, *_ = group[0].problem
            raise refusal("no_short_answer", setting, family=plan.section.family.name, task=task, level=level)
        typical += answers
    first: dict[Blanks, tuple[int, str]] = {}
    for number, (answer, letter) in enumerate(zip(typical, letters(settings.secret or ""), strict=False), 1):
        if plan.own and (earlier := first.setdefault(answer, (number, letter)))[1] != letter:
            raise refusal("secret_clash", "secret", first=earlier[0], second=number)
    check = SelfCheck(settings.answer_bank, settings.secret, tuple(dict.fromkeys(typical)))
    return replace(plan, self_check=check)


def letters_by_place(day: Day, plan: SectionPlan) -> Mapping[int, str | int]:
    """Problems that are to be sorted may come to stand for any letter, so each needs an answer of its own."""
    places = [at for at, (each, _) in enumerate(day.printed) if each is plan]
    if not (plan.self_check and plan.self_check.message):
        return {}
    if plan.order in ("ascending", "descending"):
        return {at: at for at in places}
    return dict(zip(places, letters(plan.self_check.message), strict=False))


def checkable(day: Day, place: int, settled: Collection[int]) -> Suits:
    """A short answer, which no problem in a `settled` place has for another letter."""
    plan, _ = day.printed[place]
    letter_at = letters_by_place(day, plan)
    taken = {
        short_answer(plan, day.printed[at][1].candidate)
        for at, letter in letter_at.items()
        if at in settled and letter != letter_at.get(place, letter)
    }
    return lambda candidate: (answer := short_answer(plan, candidate)) is not None and answer not in taken


def parts_with_checks(day: Day, leading: Day) -> tuple[Part, ...]:
    """The banks and tables are those of `leading`, which is the same day unless answers are shared."""
    checked = {
        plan: _checked(plan, leader, leading)
        for plan, leader in zip(day.plans, leading.plans, strict=True)
        if plan.self_check
    }
    return parts_of([(checked.get(plan, plan.section), slot.candidate.problem) for plan, slot in day.printed])


def _checked(plan: SectionPlan, leader: SectionPlan, day: Day) -> SectionSpec:
    assert leader.self_check
    has_bank, message, typical = leader.self_check
    answers = [short_answer(leader, slot.candidate) or () for each, slot in day.printed if each is leader]
    chance = Chance(*day.stream, leader.stream, "self-check")
    table = secret(message, answers, typical, chance) if message else None
    # A spare that is not in the table, or an answer in neither, would tell itself.
    others = [answer for answer, _ in table.table] if table else typical
    bank = answer_bank(answers, others, chance) if has_bank else ()
    return replace(plan.section, answer_bank=bank, secret=table)
