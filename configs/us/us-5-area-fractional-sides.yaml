# Area of rectangles with fractional sides
title: Area with fractional sides
language: en
paper: letter
country: us
grade: 5
strand: measures
standards: [5.NF.B.4]
sections:
  - puzzle: area
    task: area
    shape: rectangle
    numbers: fraction
    level: easy
