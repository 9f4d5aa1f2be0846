# Order of operations with brackets and powers
title: Order of operations
language: en
paper: a4
country: england
grade: 6
strand: arithmetic
sections:
  - {puzzle: expression, task: evaluate}
