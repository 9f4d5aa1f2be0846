# Area of triangles and parallelograms
title: Triangles and parallelograms
language: en
paper: a4
country: england
grade: 6
strand: measures
sections:
  - {puzzle: area, task: area, level: hard}
