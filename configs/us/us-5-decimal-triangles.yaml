# Number triangles with decimals
title: Decimal triangles
language: en
paper: letter
country: us
grade: 5
strand: puzzles
sections:
  - puzzle: triangle
    decimals: 2
    max: 9.99
    mix: {easy: 34%, medium: 33%, hard: 33%}
