"""The tasks, and the module that holds each."""

from worksheets.core.levels import LEVELS
from worksheets.core.problems import Task
from worksheets.puzzles.pyramid.check import MEASURES
from worksheets.puzzles.pyramid.options import ARRANGE_ONLY

_OF_BLANKS = ("blanks", "subtractions", "memory", "unknowns")

# A section with no task gets the first that has its level, and `fill` has them all.
TASKS = (
    Task("fill", LEVELS, ignores=ARRANGE_ONLY, gives_away=True),
    Task("mental", LEVELS, ignores=("unknowns", *ARRANGE_ONLY), gives_away=True),
    Task(
        "template",
        LEVELS[:1],
        blank=True,
        ignores=("blanks", "bottom", "addends", "make_ten", *MEASURES, *ARRANGE_ONLY),
    ),
    Task("mistake", LEVELS[1:4], ignores=(*_OF_BLANKS, *ARRANGE_ONLY), gives_away=True),
    Task("series", LEVELS[1:], ignores=(*_OF_BLANKS, *ARRANGE_ONLY)),
    Task("arrange", LEVELS[1:4], open=True, ignores=_OF_BLANKS),
    Task("all", LEVELS, ignores=(*_OF_BLANKS, "carries", "make_ten", *ARRANGE_ONLY)),
)
MODULES = {"mistake": "mistake", "series": "series", "arrange": "arrange", "all": "every"}
