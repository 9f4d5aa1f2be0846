# Missing numbers in multiplication and division facts
title: Find the missing number
language: en
paper: letter
country: us
grade: 3
strand: arithmetic
standards: [3.OA.A.4]
sections:
  - puzzle: drill
    operation: [multiply, divide]
    tables: 2-10
    blank: operand
