# Adding and subtracting within 20
title: Add and subtract within 20
language: en
paper: letter
country: us
grade: 1
strand: arithmetic
standards: [1.OA.C.6]
sections:
  - puzzle: drill
    operation: [add, subtract]
    max: 20
