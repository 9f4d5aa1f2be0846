# Area of rectangles and compound shapes
title: Area of rectangles and compound shapes
language: en
paper: a4
country: england
grade: 5
strand: measures
sections:
  - {puzzle: area, task: area, mix: {easy: 1, medium: 2}, find: [area, length]}
