# Reading scaled bar and picture graphs
title: Graphs with a scale
language: en
paper: letter
country: us
grade: 3
strand: data
standards: [3.MD.B.3]
sections:
  - {puzzle: chart, kind: [bar, picture], step: [2, 5, 10], mix: {medium: 50%, hard: 50%}}
