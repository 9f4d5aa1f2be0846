# Three digits times two
title: Long multiplication
language: en
paper: letter
country: us
grade: 5
strand: arithmetic
standards: [5.NBT.B.5]
sections:
  - puzzle: drill
    operation: multiply
    form: column
    left: 101-999
    right: 12-99
