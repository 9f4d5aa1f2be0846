# Adding and subtracting within 100
title: Add and subtract within 100
language: en
paper: letter
country: us
grade: 2
strand: arithmetic
standards: [2.NBT.B.5]
sections:
  - puzzle: drill
    operation: [add, subtract]
    form: column
    max: 99
