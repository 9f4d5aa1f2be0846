"""The task and levels that suit the stated sizes, where no level is chosen."""

from worksheets.core.problems import ProblemSpec, Puzzle
from worksheets.puzzles.stairs.options import Options
from worksheets.puzzles.stairs.source import Games, all_fitting, fitting, has_room_to_play, is_modest

TRACK = ProblemSpec("track", ("starter", "easy"))
WAYS = ProblemSpec("ways", ("medium",))
COUNT = ProblemSpec("count", ("hard", "expert"))


def usual(options: Options, task: str | None) -> ProblemSpec:
    task = task or _task(options)
    if task == "count":
        return _count(options)
    if task == "ways":
        return WAYS
    if options.rounds:
        return TRACK
    # Games of two lengths would leave gaps on the page.
    easy = ProblemSpec("track", ("easy",))
    return easy if Games(options, easy).plans else ProblemSpec("track", ("starter",))


def _task(options: Options) -> str:
    """Sizes that make a counting problem mean what they mean to `solve`."""
    if options.steps is None:
        return "track"
    counting, moves = (COUNT if options.rounds else WAYS), options.first_moves
    found = fitting(options, counting, moves)
    if found and (options.rounds or any(is_modest(Puzzle("ways", each)) for each in found)):
        return counting.task
    has_games = bool(Games(options, TRACK).plans)
    if has_games and (options.rounds or has_room_to_play(options)):
        return "track"
    # The staircase is too low for a game, so it is for counting, if need be with other moves.
    specs = [COUNT] if options.rounds else [WAYS, COUNT]
    puzzles = [Puzzle(spec.task, given) for spec in specs for given in all_fitting(options, spec)]
    return next((each.task for each in [*filter(is_modest, puzzles), *puzzles]), "track")


def _count(options: Options) -> ProblemSpec:
    """The lower level that the first moves allow, or else whichever other moves do."""
    for level in COUNT.levels:
        if fitting(options, spec := ProblemSpec("count", (level,)), options.first_moves):
            return spec
    return COUNT
