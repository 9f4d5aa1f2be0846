# Adding and subtracting decimals
title: Add and subtract decimals
language: en
paper: letter
country: us
grade: 6
strand: arithmetic
standards: [6.NS.B.3]
sections:
  - puzzle: drill
    operation: [add, subtract]
    form: column
    decimals: 3
