# Squares and cubes in calculations
title: Squares and cubes
language: en
paper: a4
country: england
grade: 6
strand: arithmetic
sections:
  - {puzzle: expression, task: evaluate, powers: true, max: 200, mix: {medium: 50%, hard: 50%}}
