# Arithmagons to 20
title: Arithmagons
language: en
paper: a4
country: england
grade: 2
strand: puzzles
sections:
  - puzzle: triangle
    mix: {starter: 25%, easy: 50%, medium: 25%}
    max: 20
