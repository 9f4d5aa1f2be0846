# Adding and subtracting large numbers
title: Add and subtract large numbers
language: en
paper: letter
country: us
grade: 4
strand: arithmetic
standards: [4.NBT.B.4]
sections:
  - {puzzle: drill, operation: [add, subtract], form: column, max: 99999}
