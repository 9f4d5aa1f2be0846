# Number pyramids with tenths
title: Decimal pyramids
language: en
paper: letter
country: us
grade: 5
strand: puzzles
sections:
  - puzzle: pyramid
    decimals: 1
    rows: 4
    max: 30
    mix: {easy: 3, medium: 3}
