# Order of operations with parentheses
title: Order of operations
language: en
paper: letter
country: us
grade: 5
strand: arithmetic
sections:
  - {puzzle: expression, task: evaluate}
