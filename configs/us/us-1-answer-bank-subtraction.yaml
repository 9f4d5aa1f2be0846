# Subtraction with an answer bank
title: Subtract and check
language: en
paper: letter
country: us
grade: 1
strand: arithmetic
standards: [1.OA.C.6]
sections:
  - puzzle: drill
    operation: subtract
    max: 20
    count: 12
    answer_bank: true
