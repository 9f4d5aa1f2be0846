"""Mixing the problems of neighbouring sections that share an instruction."""

from collections.abc import Callable, Sequence

from worksheets.core.chance import Chance
from worksheets.core.errors import Findings
from worksheets.generator.plan import SectionPlan
from worksheets.generator.series import Day

# Asks the page for a section's instruction, which is None if it has several.
InstructionOf = Callable[[SectionPlan], str | None]


def shuffle_groups(
    plans: Sequence[SectionPlan], instruction_of: InstructionOf, findings: Findings
) -> list[list[SectionPlan]]:
    """Runs of sections to mix. One with ruled lines, a set order or several tasks is in none."""
    groups: list[list[SectionPlan]] = []
    shared = None
    for plan in plans:
        section, instruction = plan.section, instruction_of(plan)
        if instruction is None or section.lines or plan.order in ("ascending", "descending"):
            shared = None
        elif plan.self_check:  # its answers are listed under it, so it is mixed only within itself
            shared = None
            groups.append([plan])
        elif (section.family, instruction) == shared and not (section.title or section.example):
            groups[-1].append(plan)
        else:
            shared = section.family, instruction
            groups.append([plan])
    if not groups or (len(plans) > 1 and max(map(len, groups)) == 1):
        findings.warn("nothing_to_shuffle", "shuffle")
    return groups


def shuffled(day: Day, groups: Sequence[Sequence[SectionPlan]]) -> Day:
    for group in groups:
        places = [at for at, (plan, _) in enumerate(day.printed) if plan in group]
        mixed = Chance(*day.stream, "shuffle", group[0].stream).shuffled(day.printed[at] for at in places)
        # The group's heading and example belong to its first section, which must therefore begin it.
        mixed.insert(0, mixed.pop(next(at for at, (plan, _) in enumerate(mixed) if plan is group[0])))
        day.printed[places[0] : places[-1] + 1] = mixed
    return day
