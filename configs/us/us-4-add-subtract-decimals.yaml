# Adding and subtracting tenths
title: Add and subtract tenths
language: en
paper: letter
country: us
grade: 4
strand: arithmetic
sections:
  - puzzle: drill
    operation: [add, subtract]
    form: column
    decimals: 1
