# Arithmagons to 1,000
title: Rechendreiecke bis 1000
language: de
country: germany
grade: 3
strand: puzzles
sections:
  - puzzle: triangle
    mix: {easy: 34%, medium: 33%, hard: 33%}
    max: 999
