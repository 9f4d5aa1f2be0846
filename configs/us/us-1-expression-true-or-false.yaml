# The meaning of the equals sign
title: True or false?
language: en
paper: letter
country: us
grade: 1
strand: arithmetic
standards: [1.OA.D.7]
sections:
  - {puzzle: expression, task: balance, true_false: true}
