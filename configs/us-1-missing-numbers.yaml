# Missing numbers within 20
title: Find the missing number
paper: letter
grade: 1
sections:
  - puzzle: drill
    operation: [add, subtract]
    blank: operand
    count: 20
