# The staircase game: follow two games, then count the ways to the top
strand: puzzles
sections:
  - {puzzle: stairs, mix: {starter: 2, medium: 1}}
  - {puzzle: stairs, level: medium, moves: {rock: 1, scissors: 2, paper: 3}, count: 1}
