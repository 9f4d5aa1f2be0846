# Number pyramids from easy to hard
strand: puzzles
sections:
  - puzzle: pyramid
    mix: {easy: 4, medium: 3, hard: 1}
    rows: 4
    max: 100
