"""A staircase section's options."""

from typing import Annotated

from pydantic import Field

from worksheets.core.bounds import Bound
from worksheets.core.readers import Between, Whole
from worksheets.core.settings import Nested, Settings
from worksheets.puzzles.stairs.data import LONGEST_MOVE, MOST_ROUNDS, MOST_STEPS, USUAL, Moves

_Move = Annotated[int, Whole(1, LONGEST_MOVE)]


class MoveSettings(Settings):
    rock: _Move = Field(USUAL.rock, description="Steps for a win with rock. Default: 3.")
    scissors: _Move = Field(USUAL.scissors, description="Steps for a win with scissors. Default: 6.")
    paper: _Move = Field(USUAL.paper, description="Steps for a win with paper. Default: 6.")


class Options(Settings):
    steps: Annotated[Bound | None, Between(Whole(1, MOST_STEPS))] = Field(
        None, description="A bound on the top step. Default: 20 for track, else what suits a table or tree."
    )
    rounds: Annotated[Bound | None, Between(Whole(1, MOST_ROUNDS))] = Field(
        None,
        description="A bound on the rounds. Default: 3 for starter, 6 for easy, 2-3 for hard, 2 for expert.",
    )
    moves: Annotated[MoveSettings | None, Nested(MoveSettings)] = Field(
        None,
        description="Steps for a win with rock, scissors and paper. "
        "Default: 3, 6 and 6, and others once the problems with those are used.",
    )

    @property
    def first_moves(self) -> Moves:
        """The stated moves, or else the usual ones."""
        return Moves(self.moves.rock, self.moves.scissors, self.moves.paper) if self.moves else USUAL
