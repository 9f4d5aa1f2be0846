# Arithmagons to 10
title: Rechendreiecke bis 10
language: de
country: germany
grade: 1
strand: puzzles
sections:
  - puzzle: triangle
    mix: {starter: 67%, easy: 33%}
    max: 10
