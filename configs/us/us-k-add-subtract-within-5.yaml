# Adding and subtracting within 5
title: Add and subtract within 5
language: en
paper: letter
country: us
grade: k
strand: arithmetic
standards: [K.OA.A.5]
sections:
  - {puzzle: drill, operation: [add, subtract], max: 5, count: 10}
