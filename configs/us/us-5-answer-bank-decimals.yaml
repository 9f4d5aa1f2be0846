# Decimal sums and differences with an answer bank
title: Calculate and check
language: en
paper: letter
country: us
grade: 5
strand: arithmetic
standards: [5.NBT.B.7]
sections:
  - puzzle: drill
    operation: [add, subtract]
    form: column
    decimals: 2
    count: 9
    answer_bank: true
