# Arithmagons to 20
title: Rechendreiecke bis 20
language: de
country: germany
grade: 1
strand: puzzles
sections:
  - puzzle: triangle
    mix: {starter: 34%, easy: 33%, medium: 33%}
    max: 20
