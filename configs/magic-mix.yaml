# Magic squares from starter to hard
strand: puzzles
sections:
  - puzzle: magic
    mix: {starter: 2, easy: 2, medium: 2, hard: 2}
