# Shading fractions of shapes
title: Shade the fraction
language: en
paper: letter
country: us
grade: 3
strand: fractions
standards: [3.NF.A.1, 3.G.A.2]
sections:
  - {puzzle: fraction, task: shade, level: easy}
