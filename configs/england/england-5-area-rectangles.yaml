# Area of rectangles and compound shapes
title: Area of rectangles and compound shapes
language: en
paper: a4
country: england
grade: 5
strand: measures
sections:
  - {puzzle: area, task: area, shape: [rectangle, l-shape, u-shape], find: [area, length]}
