# The staircase game: follow two games, then count the ways to the top
sections:
  - puzzle: stairs
    mix: {starter: 2, medium: 2}
