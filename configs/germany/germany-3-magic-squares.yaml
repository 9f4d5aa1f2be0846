# Magic squares
title: Zauberquadrate
language: de
country: germany
grade: 3
strand: puzzles
sections:
  - puzzle: magic
    mix: {starter: 2, easy: 4, medium: 2}
