# Growing patterns of squares and sticks
title: Growing patterns
language: en
paper: letter
country: us
grade: 4
strand: number
standards: [4.OA.C.5]
sections:
  - {puzzle: sequence, task: pattern}
