"""The sizes that options and a level allow. Settings that plainly clash are refused here."""

from worksheets.core.errors import Refusal, refusal
from worksheets.core.grades import KINDERGARTEN
from worksheets.core.levels import Level
from worksheets.core.problems import ProblemSpec
from worksheets.families.interface import Purpose
from worksheets.puzzles.necklace.data import PERFECT_TASKS, SHEET_BEADS, Answer, Given, Ring
from worksheets.puzzles.necklace.options import Options
from worksheets.puzzles.necklace.perfect import perfect_rings
from worksheets.puzzles.necklace.rings import run_count, strip_to
from worksheets.puzzles.necklace.solve import STARTER_RUN, needs_larger, no_perfect_ring, wrong_size

_USUAL_BEADS = {"starter": [4], "easy": [5], "medium": [4], "hard": [4, 5, 6], "expert": [5, 6]}
_SUM_PAST_RUNS = 7  # 20 for four beads
_FIRST_GRADE_BEAD = 6  # five different beads then total 20 at most
_TRIALS_ALONE = 6


def resolve_options(options: Options, purpose: Purpose[Given, Answer]) -> Options:
    for spec in purpose.specs:
        kinds(options, spec)
    tasks = {spec.task for spec in purpose.specs}
    if tasks == {"arrange"} and not options.stated("trials"):
        return options.changed(trials=_TRIALS_ALONE)
    is_easy = any("easy" in spec.levels for spec in purpose.specs) and tasks.isdisjoint(PERFECT_TASKS)
    if purpose.grade in (KINDERGARTEN, 1) and is_easy and not options.stated("beads", "largest", "totals"):
        return options.changed(largest=_FIRST_GRADE_BEAD)
    return options


def kinds(options: Options, spec: ProblemSpec) -> list[tuple[Level, int]]:
    """The levels, with numbers of beads, that can go on a sheet. If none can, the first tells why."""
    found, reasons = [], []
    for level in spec.levels:
        for size in options.beads.units() if options.beads else _usual_sizes(options, spec.task, level):
            try:
                _refuse_clash(size, options, spec.task, level)
                found.append((level, size))
            except Refusal as refused:
                reasons.append(refused)
    if not found:
        raise reasons[0]
    return found


def _usual_sizes(options: Options, task: str, level: Level) -> list[int]:
    """The level's own, unless another setting needs more beads or fewer."""
    usual = _USUAL_BEADS[level]
    if task == "complete":
        return [8, 9, 10] if options.blanks and options.blanks.low > usual[-1] - 2 else usual
    if task == "arrange":
        return [4] if options.largest and options.largest < _least_top(usual[0]) else usual
    size = max(usual[0], (total_count(options, level) + 3) // 2) if level == "starter" else usual[0]
    return [max(SHEET_BEADS[0], min(size, options.largest or size))]


def _least_top(size: int) -> int:
    return min(map(max, perfect_rings(size)))


def _refuse_clash(size: int, options: Options, task: str, level: Level) -> None:
    if task in PERFECT_TASKS and not perfect_rings(size):
        raise Refusal([no_perfect_ring(size, "beads")])
    if task in PERFECT_TASKS and not rings_within(size, options):
        raise Refusal([needs_larger(size, options.largest, _least_top(size))])
    if found := wrong_size(size, task, "beads"):
        raise Refusal([found])
    if options.largest and options.largest < size:
        raise refusal("necklace.few_numbers", "largest", beads=size, largest=options.largest)
    most = STARTER_RUN * size if level == "starter" else run_count(size)
    if task == "totals" and total_count(options, level) > most:
        raise refusal("necklace.too_many_totals", "totals", beads=size, level=level, most=most)
    if task == "complete" and not blank_counts(size, options):
        raise refusal("necklace.too_many_blanks", "blanks", beads=size, most=size - 2)


def rings_within(size: int, options: Options) -> list[Ring]:
    return [ring for ring in perfect_rings(size) if max(ring) <= (options.largest or run_count(size))]


def usable_rings(options: Options, spec: ProblemSpec) -> list[Ring]:
    return [ring for _, size in kinds(options, spec) for ring in rings_within(size, options)]


def blank_counts(size: int, options: Options) -> list[int]:
    """With fewer than two beads shown, a mirror image would fit too."""
    asked = options.blanks.units() if options.blanks else [min(2, size - 2)]
    return [count for count in asked if count <= size - 2]


def total_count(options: Options, level: Level) -> int:
    return options.totals or (4 if level == "starter" else 6)


def largest_sum(size: int) -> int:
    """Of a ring with missing totals. A larger one would miss most of them."""
    return run_count(size) + _SUM_PAST_RUNS


def largest_givens(options: Options, spec: ProblemSpec) -> list[Given]:
    """Stand-ins that need as much room as any problem of this spec."""
    givens = []
    for level, size in kinds(options, spec):
        last = {"totals": total_count(options, level), "missing": largest_sum(size)}
        listed = strip_to(size) if spec.task == "arrange" and options.listed is not False else None
        givens.append(Given((None,) * size, strip_to(last.get(spec.task, run_count(size))), listed))
    return givens
