# Magic squares from starter to hard
sections:
  - puzzle: magic
    mix: {starter: 2, easy: 2, medium: 2, hard: 2}
