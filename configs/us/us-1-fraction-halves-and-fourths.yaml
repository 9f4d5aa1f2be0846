# Shading halves and fourths
title: Halves and fourths
language: en
paper: letter
country: us
grade: 1
strand: fractions
standards: [1.G.A.3]
sections:
  - {puzzle: fraction, task: shade}
