# Multiplying and dividing decimals
title: Multiply and divide decimals
language: en
paper: letter
country: us
grade: 5
strand: arithmetic
standards: [5.NBT.B.7]
sections:
  - puzzle: drill
    operation: multiply
    form: column
    decimals: 2
    left: 1.01-9.99
    right: 2-9
  - puzzle: drill
    operation: divide
    form: column
    decimals: 1
    right: 2-9
