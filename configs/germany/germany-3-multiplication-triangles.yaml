# Multiplication arithmagons
title: Mal-Dreiecke
language: de
country: germany
grade: 3
strand: puzzles
sections:
  - puzzle: triangle
    operation: multiply
    mix: {easy: 34%, medium: 33%, hard: 33%}
