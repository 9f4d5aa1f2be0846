# Missing numbers in multiplication and division facts
title: Find the missing number
language: en
paper: letter
country: us
grade: 4
strand: arithmetic
sections:
  - puzzle: drill
    operation: [multiply, divide]
    tables: 3-12
    blank: operand
