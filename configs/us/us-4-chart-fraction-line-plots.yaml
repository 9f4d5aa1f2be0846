# Making and reading line plots with fractions
title: Line plots with fractions
language: en
paper: letter
country: us
grade: 4
strand: data
standards: [4.MD.B.4]
sections:
  - {puzzle: chart, task: draw, kind: line-plot, step: [1/4, 1/8], count: 1}
  - {puzzle: chart, kind: line-plot, step: [1/4, 1/8], level: medium}
