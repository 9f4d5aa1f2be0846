# One-step equations
title: One-step equations
language: en
paper: letter
country: us
grade: 6
strand: arithmetic
standards: [6.EE.B.7]
sections:
  - {puzzle: expression, task: equation, level: [easy, medium], times_sign: false}
