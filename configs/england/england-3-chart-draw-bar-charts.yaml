# Drawing scaled bar charts
title: Draw bar charts
language: en
paper: a4
country: england
grade: 3
strand: data
sections:
  - {puzzle: chart, task: draw, kind: bar, step: [2, 5, 10]}
