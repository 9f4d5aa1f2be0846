# Linear patterns of squares and sticks
title: Growing patterns
language: en
paper: a4
country: england
grade: 6
strand: number
sections:
  - {puzzle: sequence, task: pattern}
