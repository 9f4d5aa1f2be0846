# Multiplication arithmagons
title: Mal-Dreiecke
language: de
country: germany
grade: 3
strand: puzzles
sections:
  - puzzle: triangle
    operation: multiply
    inner: 2-9
    mix: {easy: 34%, medium: 33%, hard: 33%}
