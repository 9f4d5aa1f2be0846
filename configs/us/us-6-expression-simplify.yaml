# Combining like terms, expanding and factoring
title: Equivalent expressions
language: en
paper: letter
country: us
grade: 6
strand: arithmetic
standards: [6.EE.A.3]
sections:
  - {puzzle: expression, task: simplify, mix: {easy: 15%, medium: 30%, hard: 40%, expert: 15%}, working: 1}
