# Area and perimeter of rectangles
title: Area and perimeter of rectangles
language: en
paper: letter
country: us
grade: 4
strand: measures
standards: [4.MD.A.3]
sections:
  - {puzzle: area, task: area, shape: rectangle, level: easy, max: 25, working: 1}
  - {puzzle: area, task: perimeter, shape: rectangle, level: medium, max: 25, working: 1}
