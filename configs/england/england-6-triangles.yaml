# Arithmagons from the outer numbers
title: Arithmagon challenge
language: en
paper: a4
country: england
grade: 6
strand: puzzles
sections:
  - puzzle: triangle
    level: expert
    max: 99
    example: true
