# One-step equations
title: One-step equations
language: en
paper: letter
country: us
grade: 6
strand: arithmetic
standards: [6.EE.B.7]
sections:
  - {puzzle: expression, task: equation, mix: {easy: 50%, medium: 50%}, times_sign: false, working: 1}
