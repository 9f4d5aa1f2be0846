# Naming halves, thirds and fourths
title: Halves, thirds, and fourths
language: en
paper: letter
country: us
grade: 2
strand: fractions
standards: [2.G.A.3]
sections:
  - {puzzle: fraction, task: name}
