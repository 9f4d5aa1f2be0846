# Missing numbers within 100
title: Find the missing number
language: en
paper: letter
country: us
grade: 2
strand: arithmetic
sections:
  - puzzle: drill
    operation: [add, subtract]
    blank: operand
    max: 100
