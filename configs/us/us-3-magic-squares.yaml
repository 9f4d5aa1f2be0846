# Magic squares
title: Magic squares
language: en
paper: letter
country: us
grade: 3
strand: puzzles
sections:
  - puzzle: magic
    mix: {starter: 2, easy: 4, medium: 2}
