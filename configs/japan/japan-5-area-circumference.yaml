# Regular polygons and circumference
title: 正多角形と円周
language: ja
paper: a4
country: japan
grade: 5
strand: geometry
sections:
  - {puzzle: area, task: perimeter, shape: regular, count: 2, working: 1}
  - {puzzle: area, task: circle, level: medium, working: 1}
