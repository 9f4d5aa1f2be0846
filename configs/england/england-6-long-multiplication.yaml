# Four digits times two
title: Long multiplication
language: en
paper: a4
country: england
grade: 6
strand: arithmetic
sections:
  - puzzle: drill
    operation: multiply
    form: column
    left: 1001-9999
    right: 12-99
