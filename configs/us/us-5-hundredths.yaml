# Adding and subtracting decimals to hundredths
title: Add and subtract decimals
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
