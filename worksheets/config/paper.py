"""Paper sizes."""

import re

from worksheets.core.errors import refusal
from worksheets.core.readers import Reader, Schema, choose, scalar
from worksheets.core.spelling import plain
from worksheets.drawing.figures import Size

# B4 and B5 are the JIS sizes that Japanese schools use, not the ISO ones.
PAPERS = {
    "a3": Size(297, 420),
    "a4": Size(210, 297),
    "a5": Size(148, 210),
    "b4": Size(257, 364),
    "b5": Size(182, 257),
    "letter": Size(215.9, 279.4),
    "legal": Size(215.9, 355.6),
}
_SHORTEST, _LONGEST = 100, 1200
_CUSTOM = re.compile(r"(\d{1,6}(?:\.\d{1,3})?) ?(?:mm)? ?[x×*] ?(\d{1,6}(?:\.\d{1,3})?) ?(?:mm)?", re.ASCII)


def paper_size(paper: str) -> Size:
    """Short side first."""
    return PAPERS.get(paper) or Size(*sorted(map(float, paper.split("x"))))


class Paper(Reader[str]):
    control = "choice"
    choices = tuple(PAPERS)
    metavar = "SIZE"

    def read(self, raw: object) -> str:
        custom = _CUSTOM.fullmatch(plain(scalar(raw)).lower())
        if not custom:
            return choose(scalar(raw), self.choices)
        if not all(_SHORTEST <= float(side) <= _LONGEST for side in custom.groups()):
            raise refusal("out_of_range", value=scalar(raw), low=f"{_SHORTEST} mm", high=f"{_LONGEST} mm")
        return "x".join(custom.groups())

    def schema(self) -> Schema:
        return {"anyOf": [{"enum": list(PAPERS)}, {"type": "string", "pattern": "^[0-9.]+x[0-9.]+$"}]}
