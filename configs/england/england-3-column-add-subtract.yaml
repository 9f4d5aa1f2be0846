# Three-digit addition and subtraction in columns
title: Column addition and subtraction
language: en
paper: a4
country: england
grade: 3
strand: arithmetic
sections:
  - puzzle: drill
    operation: [add, subtract]
    form: column
