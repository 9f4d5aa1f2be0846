"""The names that a shape is offered with, of which just one may fit."""

from collections.abc import Sequence

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.readers import Choice, Several
from worksheets.topics.shape.catalogue import is_disputed, names_of
from worksheets.topics.shape.names import (
    BY_LOOK,
    DIMENSIONS,
    NAMES,
    POLYGONS,
    QUADRILATERALS,
    SOLID_NAMES,
    TRIANGLES,
)
from worksheets.topics.shape.options import Options

CHOICES = Several(Choice(*NAMES, *DIMENSIONS), most=5)


def offered(name: str, shape: str, options: Options, chance: Chance) -> tuple[str, ...]:
    """The name among two that are wrong by any definition, and as near to it as the grade knows."""
    if name in DIMENSIONS:
        return DIMENSIONS
    kinds = (SOLID_NAMES, TRIANGLES, (*QUADRILATERALS, "square", "rectangle"), tuple(POLYGONS.values()))
    near = next((each for each in kinds if name in each), ()) if name not in BY_LOOK else BY_LOOK
    others = SOLID_NAMES if name in SOLID_NAMES else (*BY_LOOK, *POLYGONS.values())
    wrong = [
        each
        for each in dict.fromkeys((*chance.shuffled(near), *chance.shuffled(others)))
        if each not in names_of(shape) and not is_disputed(shape, each)
    ]
    # A name beyond the grade would stand out among those that it knows.
    known = list(filter(options.knows, wrong)) if options.knows(name) else wrong
    asked_first = sorted(known or wrong, key=lambda each: each not in (options.names or ()))
    return tuple(chance.shuffled([name, *asked_first[:2]]))


def only_fitting(shape: str, choices: Sequence[str]) -> str:
    if len(choices) < 2 or len(set(choices)) < len(choices):
        raise refusal("shape.few_choices")
    fitting = [each for each in choices if each in names_of(shape) or is_disputed(shape, each)]
    if len(fitting) > 1:
        raise refusal("shape.several_names", choices=fitting, several=True)
    if not fitting or fitting[0] not in names_of(shape):
        raise refusal("shape.no_name", value=shape, choices=sorted(names_of(shape)))
    return fitting[0]
