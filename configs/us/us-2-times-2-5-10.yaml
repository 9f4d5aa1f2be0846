# The 2, 5 and 10 times tables
title: Multiply by 2, 5, and 10
language: en
paper: letter
country: us
grade: 2
strand: arithmetic
sections:
  - puzzle: drill
    operation: multiply
    tables: [2, 5, 10]
