# Shading fractions of shapes
title: Shade the fraction
language: en
paper: letter
country: us
grade: 3
strand: fractions
standards: [3.NF.A.1]
sections:
  - {puzzle: fraction, task: shade, level: easy}
