# Area by multiplying and splitting
title: Area of rectangles
language: en
paper: letter
country: us
grade: 3
strand: measures
standards: [3.MD.C.7]
sections:
  - {puzzle: area, task: area, shape: rectangle, mix: {starter: 1, easy: 1}}
  - {puzzle: area, task: area, shape: [rectangle, l-shape], level: medium}
