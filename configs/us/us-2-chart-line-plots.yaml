# Making and reading line plots
title: Line plots
language: en
paper: letter
country: us
grade: 2
strand: data
standards: [2.MD.D.9]
sections:
  - {puzzle: chart, task: draw, kind: line-plot, count: 1}
  - {puzzle: chart, kind: line-plot, level: easy}
