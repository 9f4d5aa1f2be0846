# Equal parts of a shape as unit fractions
title: One equal part
language: en
paper: letter
country: us
grade: 3
strand: fractions
standards: [3.G.A.2]
sections:
  - puzzle: fraction
    task: name
    level: starter
    picture: [bar, circle, grid, square]
