# Perimeter of rectilinear shapes
title: Perimeter of rectilinear shapes
language: en
paper: a4
country: england
grade: 4
strand: measures
sections:
  - {puzzle: area, task: perimeter, shape: [rectangle, square, l-shape]}
