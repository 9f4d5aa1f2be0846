# Arithmagons to 10,000
title: Rechendreiecke bis 10 000
language: de
country: germany
grade: 4
strand: puzzles
sections:
  - puzzle: triangle
    mix: {medium: 50%, hard: 50%}
    max: 9999
