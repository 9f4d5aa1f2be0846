# True and false equations
title: True or false?
language: en
paper: a4
country: england
grade: 2
strand: arithmetic
sections:
  - {puzzle: expression, task: balance, true_false: true, operation: [add, subtract]}
