"""Where fractions need more than other topics do: `to` chooses a task, and a number may be typed alone."""

import re
from dataclasses import replace
from typing import Any

from worksheets.core.problems import ProblemSpec, Puzzle
from worksheets.core.spelling import plain
from worksheets.families.interface import Purpose
from worksheets.families.topic import Topic, TopicAnswer
from worksheets.topics.fraction.options import FORMS, Options

# For each task, the field that a number typed alone is meant for.
_MAIN_FIELD = {
    "shade": "shade",
    "simplify": "simplify",
    "common": "fractions",
    "mixed": "fraction",
    "decimal": "convert",
}
_BARE = re.compile(r"(?:([0-9]+) )?([0-9]+/[0-9/, ]+)|([0-9]*\.[0-9]+)")


class Fractions(Topic[Options]):
    def usual(self, options: Options, task: str | None, purpose: Purpose[Any, TopicAnswer]) -> ProblemSpec:
        # Two tasks use `to`, and its value tells which is meant.
        spec = super().usual(options, task or FORMS.get(options.to or ""), purpose)
        # A starter is drawn with help, and among plain problems it would make the rows ragged.
        return replace(spec, levels=tuple(each for each in spec.levels if each != "starter") or spec.levels)

    def read(self, text: str, options: Options, task: str | None) -> Puzzle[Any]:
        """Where the task is named, `1 3/4` or `0.25` is enough."""
        if task in _MAIN_FIELD and (found := _BARE.fullmatch(plain(text))):
            whole, fractions, decimal = found.groups()
            if task in FORMS.values() or not (whole or decimal):
                text = f"decimal={decimal}" if decimal else f"{_MAIN_FIELD[task]}={fractions}"
                text += f" whole={whole}" if whole else ""
        puzzle = super().read(text, options, task)
        if (
            options.reduce
            and puzzle.task == "decimal"
            and puzzle.given.decimal
            and puzzle.given.reduce is None
        ):
            return puzzle._replace(given=replace(puzzle.given, reduce=True))
        return puzzle
