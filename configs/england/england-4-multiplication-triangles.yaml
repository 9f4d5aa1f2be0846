# Multiplication arithmagons
title: Multiplication arithmagons
language: en
paper: a4
country: england
grade: 4
strand: puzzles
sections:
  - puzzle: triangle
    operation: multiply
    inner: 2-12
    mix: {easy: 25%, medium: 25%, hard: 25%, expert: 25%}
