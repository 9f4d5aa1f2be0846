# Magic squares with decimals
title: Decimal magic squares
language: en
paper: letter
country: us
grade: 6
strand: puzzles
sections:
  - puzzle: magic
    decimals: 1
    max: 30
    mix: {easy: 50%, medium: 50%}
