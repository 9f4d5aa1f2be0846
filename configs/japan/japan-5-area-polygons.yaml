# Area of triangles and quadrilaterals
title: 三角形と四角形の面積
language: ja
paper: a4
country: japan
grade: 5
strand: geometry
sections:
  - {puzzle: area, task: area, level: hard}
