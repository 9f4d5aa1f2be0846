# Chain scores: two to score, then two with blocks and a remainder
strand: puzzles
sections:
  - puzzle: chain
    mix: {starter: 1, easy: 1, medium: 2}
