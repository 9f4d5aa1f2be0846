# Number necklaces from shading totals to completing a ring
strand: puzzles
sections:
  - puzzle: necklace
    mix: {starter: 1, easy: 1, medium: 1, hard: 1}
