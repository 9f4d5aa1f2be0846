# Perimeter and missing sides
title: Perimeter
language: en
paper: letter
country: us
grade: 3
strand: measures
standards: [3.MD.D.8]
sections:
  - {puzzle: area, task: perimeter, find: [perimeter, length], shape: [polygon, rectangle]}
