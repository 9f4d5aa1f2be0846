# Expressions with exponents
title: Exponents
language: en
paper: letter
country: us
grade: 6
strand: arithmetic
standards: [6.EE.A.1]
sections:
  - {puzzle: expression, task: evaluate, powers: true, max: 200}
