# Expressions with parentheses
title: Expressions with parentheses
language: en
paper: letter
country: us
grade: 5
strand: arithmetic
standards: [5.OA.A.1]
sections:
  - puzzle: expression
    task: evaluate
    brackets: true
    mix: {medium: 50%, hard: 25%, expert: 25%}
