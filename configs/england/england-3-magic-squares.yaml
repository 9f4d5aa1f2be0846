# Magic squares
title: Magic squares
language: en
paper: a4
country: england
grade: 3
strand: puzzles
sections:
  - puzzle: magic
    mix: {starter: 2, easy: 4, medium: 2}
