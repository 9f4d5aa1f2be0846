# Arithmagons to 100
title: Rechendreiecke bis 100
language: de
country: germany
grade: 2
strand: puzzles
sections:
  - puzzle: triangle
    mix: {easy: 34%, medium: 33%, hard: 33%}
    max: 99
