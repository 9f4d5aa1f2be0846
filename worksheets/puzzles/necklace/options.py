"""A necklace section's options."""

from typing import Annotated

from pydantic import Field

from worksheets.core.bounds import Bound
from worksheets.core.readers import Between, Flag, Whole
from worksheets.core.settings import Settings
from worksheets.puzzles.necklace.data import LARGEST_BEAD, MOST_BEADS, MOST_TOTALS


class Options(Settings):
    beads: Annotated[Bound | None, Between(Whole(1, MOST_BEADS))] = Field(
        None, description="Beads on a ring: 3 to 10 on a sheet, up to 15 in solve. Default: 4 to 6, by level."
    )
    largest: Annotated[int | None, Whole(1, LARGEST_BEAD)] = Field(
        None, description="The largest number on a bead. Default: 9 in totals, else whatever the ring needs."
    )
    totals: Annotated[int | None, Whole(1, MOST_TOTALS)] = Field(
        None, description="Totals to make on one ring. Default: 4 for starter, 6 for easy."
    )
    blanks: Annotated[Bound | None, Between(Whole(1, MOST_BEADS))] = Field(
        None, description="Empty beads to complete. Default: 2, or 1 of 3 beads."
    )
    listed: Annotated[bool | None, Flag()] = Field(
        None, description="List the beads to arrange. Default: unlisted up to 5 beads, listed for 6."
    )
    trials: Annotated[int, Whole(0, 8)] = Field(
        4, description="Spare rings for trying out, as far as they fit. Default: 4, or 6 for arrange alone."
    )
