# A grid of times tables
title: Multiplication grid
language: en
paper: a4
country: england
grade: 4
strand: arithmetic
sections:
  - {puzzle: drill, operation: multiply, form: grid, left: 2-12, right: 2-12}
