# Adding and subtracting within 10
title: Add and subtract within 10
language: en
paper: letter
country: us
grade: k
strand: arithmetic
sections:
  - puzzle: drill
    operation: [add, subtract]
    max: 10
    count: 12
