# Missing digits in written multiplication
title: Fehlende Ziffern zur Multiplikation
language: de
country: germany
grade: 4
strand: puzzles
sections:
  - puzzle: digits
    operation: multiply
    mix: {medium: 34%, hard: 33%, expert: 33%}
