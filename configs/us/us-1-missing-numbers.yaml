# Missing numbers within 20
title: Find the missing number
language: en
paper: letter
country: us
grade: 1
strand: arithmetic
standards: [1.OA.D.8]
sections:
  - puzzle: drill
    operation: [add, subtract]
    blank: operand
    max: 20
