# Adding and subtracting within 20
title: Add and subtract within 20
language: en
paper: letter
country: us
grade: 2
strand: arithmetic
standards: [2.OA.B.2]
sections:
  - puzzle: drill
    operation: [add, subtract]
    max: 20
    carries: some
