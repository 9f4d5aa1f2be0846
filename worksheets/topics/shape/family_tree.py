"""Which kinds of triangle and quadrilateral take in which others."""

from functools import cache

from worksheets.topics.shape.names import BY_ANGLES, BY_SIDES, TRIANGLES

# The family tree: each kind, with those just above it.
PARENTS = dict.fromkeys(TRIANGLES, ("triangle",)) | {
    "equilateral": ("acute",),
    "triangle": (),
    "square": ("rectangle", "rhombus"),
    "rectangle": ("parallelogram",),
    "rhombus": ("parallelogram",),
    "parallelogram": ("quadrilateral",),
    "quadrilateral": (),
}
_APART = (BY_SIDES, BY_ANGLES, ("triangle", "quadrilateral"))


@cache
def ancestry(kind: str) -> frozenset[str]:
    return frozenset([kind]).union(*map(ancestry, PARENTS[kind]))


def how_often_is(kind: str, other: str) -> str:
    if other in ancestry(kind):
        return "always"
    both = ancestry(kind) | ancestry(other)
    return "never" if any(len(both.intersection(each)) > 1 for each in _APART) else "sometimes"
