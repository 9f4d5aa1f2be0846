# Area by counting unit squares
title: Count the unit squares
language: en
paper: letter
country: us
grade: 3
strand: measures
standards: [3.MD.C.5, 3.MD.C.6]
sections:
  - {puzzle: area, task: squares, level: starter, count: 3}
  - {puzzle: area, task: squares, level: easy}
