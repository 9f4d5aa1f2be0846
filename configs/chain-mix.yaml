# Chain scores: two to score, then one with blocks and a remainder
strand: puzzles
sections:
  - puzzle: chain
    mix: {starter: 1, easy: 1, medium: 1}
