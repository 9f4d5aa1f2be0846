# Adding four two-digit numbers
title: Add four numbers
language: en
paper: letter
country: us
grade: 2
strand: arithmetic
standards: [2.NBT.B.6]
sections:
  - {puzzle: drill, operation: add, form: column, terms: 4, left: 10-59, right: 10-59}
