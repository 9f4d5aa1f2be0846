# Area of rectangles and squares
title: 長方形と正方形の面積
language: ja
paper: a4
country: japan
grade: 4
strand: geometry
sections:
  - {puzzle: area, task: area, shape: [rectangle, square], level: easy, max: 20, working: 1}
  - {puzzle: area, task: area, shape: rectangle, find: length, count: 2, working: 1}
