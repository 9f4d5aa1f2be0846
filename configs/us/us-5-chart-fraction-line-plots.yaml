# Calculating from line plots with fractions
title: Calculate from line plots
language: en
paper: letter
country: us
grade: 5
strand: data
standards: [5.MD.B.2]
sections:
  - {puzzle: chart, task: draw, kind: line-plot, step: [1/4, 1/8], count: 1}
  - {puzzle: chart, kind: line-plot, step: [1/2, 1/4, 1/8], level: hard}
