# Line plots in halves and quarters of an inch
title: Line plots with halves and fourths
language: en
paper: letter
country: us
grade: 3
strand: data
standards: [3.MD.B.4]
sections:
  - {puzzle: chart, task: draw, kind: line-plot, step: [1/2, 1/4]}
