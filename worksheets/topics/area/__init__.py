"""Area, perimeter, circles, volume and surface area, from figures that are in proportion to their labels."""

from collections.abc import Sequence
from typing import Any

from worksheets.core.problems import Puzzle
from worksheets.drawing.style import Style
from worksheets.families.interface import Rules
from worksheets.families.topic import Topic
from worksheets.topics.area.areas import Area
from worksheets.topics.area.circles import Circles
from worksheets.topics.area.measured import Measured
from worksheets.topics.area.options import Options
from worksheets.topics.area.perimeters import Perimeter
from worksheets.topics.area.squares import Squares
from worksheets.topics.area.surfaces import Surface
from worksheets.topics.area.volumes import Volume


class _Areas(Topic[Options]):
    def rules(
        self, options: Options, tasks: Sequence[str], puzzles: Sequence[Puzzle[Any]], style: Style
    ) -> Rules:
        """π is given as a picture, which stays when a teacher writes the instruction."""
        measured = {name: task for name in tasks if isinstance(task := self.parts[name], Measured)}
        kinds = [measured[each.task].kind_of(each.given) for each in puzzles if each.task in measured]
        if not puzzles:
            kinds = [kind for task in measured.values() for kind in task.kinds]
        if not any(kind.has_pi for kind in kinds):
            return Rules()
        return Rules(picture=style.lines([style.term("note.pi")], role="given"))


FAMILY = _Areas(
    "area",
    Options,
    [Area(), Squares(), Perimeter(), Circles(), Volume(), Surface()],
    "shape=rectangle width=8 height=5",
    level_options=("shape",),
)
