# Multiplying by one digit with an answer bank
title: Multiply and check
language: en
paper: letter
country: us
grade: 4
strand: arithmetic
standards: [4.NBT.B.5]
sections:
  - puzzle: drill
    operation: multiply
    form: column
    left: 102-999
    right: 3-9
    count: 9
    answer_bank: true
