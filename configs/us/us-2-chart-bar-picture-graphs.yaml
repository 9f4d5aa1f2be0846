# Reading and drawing bar and picture graphs
title: Bar graphs and picture graphs
language: en
paper: letter
country: us
grade: 2
strand: data
standards: [2.MD.D.10]
sections:
  - {puzzle: chart, kind: [bar, picture], level: medium, count: 1}
  - {puzzle: chart, task: draw, kind: [bar, picture], level: easy}
