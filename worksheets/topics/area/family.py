"""Where measured figures need more than other topics do: the page gives π once."""

from collections.abc import Sequence
from typing import Any

from worksheets.core.problems import Puzzle
from worksheets.drawing.style import Style
from worksheets.families.interface import Rules
from worksheets.families.topic import Topic
from worksheets.topics.area.measured import Measured
from worksheets.topics.area.options import Options


class Areas(Topic[Options]):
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
