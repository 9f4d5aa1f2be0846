# Arithmagons from the outer numbers
title: Rechendreiecke zum Knobeln
language: de
country: germany
grade: 4
strand: puzzles
sections:
  - puzzle: triangle
    level: expert
    max: 99
    example: true
