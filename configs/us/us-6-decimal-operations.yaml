# Multiplying and dividing decimals
title: Multiply and divide decimals
language: en
paper: letter
country: us
grade: 6
strand: arithmetic
standards: [6.NS.B.3]
sections:
  - puzzle: drill
    operation: multiply
    form: column
    left: 1.1-9.9
    right: 1.1-9.9
  - puzzle: drill
    operation: divide
    form: column
    decimals: 1
    right: 1.1-9.9
