# Sorting pictures into a graph
title: Sort, count and graph
language: en
paper: letter
country: us
grade: 1
strand: data
standards: [1.MD.C.4]
sections:
  - {puzzle: chart, task: draw, kind: sort, count: 1}
  - {puzzle: chart, kind: picture, level: medium}
