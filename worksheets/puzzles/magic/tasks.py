"""The tasks, and the module that holds each."""

from worksheets.core.levels import LEVELS
from worksheets.core.problems import Task

# A section with no task gets the first that has its level, and `fill` has them all.
TASKS = (
    Task("fill", LEVELS, gives_away=True),
    Task("arrange", ("hard",), open=True, gives_away=True),
    Task("mistake", LEVELS[1:], ignores=("blanks",), gives_away=True),
)
MODULES = {"mistake": "mistake"}
