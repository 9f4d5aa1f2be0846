# Missing sides from area and perimeter
title: Find the missing side
language: en
paper: letter
country: us
grade: 4
strand: measures
standards: [4.MD.A.3]
sections:
  - {puzzle: area, task: area, shape: rectangle, find: length, max: 20}
  - {puzzle: area, task: perimeter, shape: rectangle, find: length, max: 20}
