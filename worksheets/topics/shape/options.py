"""A shape section's options."""

from collections.abc import Iterable, Iterator
from typing import Annotated

from pydantic import Field

from worksheets.core.readers import Choice, Several
from worksheets.families.task import TopicOptions
from worksheets.topics.shape.catalogue import COUNTS, names_of
from worksheets.topics.shape.names import DIMENSIONS, NAMES, is_met

_ASKS = (
    *COUNTS,
    *("name", "always"),
    *("fold", "lines", "half-turn"),
    *("point", "distance", "missing-corner", "perimeter"),
    *("solid", "cube", "opposite"),
)


class Options(TopicOptions):
    shapes: Annotated[str | None, Choice(*DIMENSIONS)] = Field(
        None, description="Only flat shapes, or only solids. Default: both."
    )
    names: Annotated[tuple[str, ...] | None, Several(Choice(*NAMES, *DIMENSIONS))] = Field(
        None,
        description="The shapes to ask about, such as triangle, rhombus or cone. "
        "`flat, solid` asks which a shape is. Default: by country and grade.",
    )
    ask: Annotated[tuple[str, ...] | None, Several(Choice(*_ASKS))] = Field(
        None, description="The kinds of question, such as faces or distance. Default: all that the level has."
    )

    def knows(self, name: str) -> bool:
        return name in (self.names or ()) or (
            name in NAMES and is_met(name, self.for_country, self.for_grade)
        )

    def wanted(self, names: Iterable[str]) -> list[str]:
        """Those that were asked for, or that the grade has met. A level beyond the grade has them all."""
        listed = list(names)
        if self.names:
            return [each for each in listed if each in self.names]
        return list(filter(self.knows, listed)) or listed

    def violated_by(self, shape: str, names: Iterable[str]) -> Iterator[str]:
        if self.shapes and self.shapes not in names_of(shape):
            yield "shapes"
        if self.names and set(self.names).isdisjoint(names):
            yield "names"
