# Adding and subtracting within 10
title: Add and subtract within 10
language: en
paper: letter
country: us
grade: 1
strand: arithmetic
standards: [1.OA.C.6]
sections:
  - puzzle: drill
    operation: [add, subtract]
    max: 10
