# Area of triangles and quadrilaterals
title: Area of triangles and other polygons
language: en
paper: letter
country: us
grade: 6
strand: geometry
standards: [6.G.A.1]
sections:
  - {puzzle: area, task: area, level: hard}
