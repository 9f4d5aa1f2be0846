# Drawing scaled bar and picture graphs
title: Draw graphs with a scale
language: en
paper: letter
country: us
grade: 3
strand: data
standards: [3.MD.B.3]
sections:
  - {puzzle: chart, task: draw, kind: [bar, picture], step: [2, 5, 10]}
