# Adding and subtracting within 1,000
title: Add and subtract within 1,000
language: en
paper: letter
country: us
grade: 3
strand: arithmetic
standards: [3.NBT.A.2]
sections:
  - puzzle: drill
    operation: [add, subtract]
    form: column
    max: 999
    mix: {easy: 30%, medium: 35%, hard: 35%}
