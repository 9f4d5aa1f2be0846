# Missing numbers within 20
title: Find the missing number
language: en
paper: letter
country: us
grade: 1
strand: arithmetic
sections:
  - puzzle: drill
    operation: [add, subtract]
    blank: operand
    max: 20
    count: 20
