# Splitting a factor to multiply
title: Break apart to multiply
language: en
paper: letter
country: us
grade: 3
strand: arithmetic
standards: [3.OA.B.5]
sections:
  - puzzle: expression
    task: balance
    level: expert
    operation: [add, multiply]
