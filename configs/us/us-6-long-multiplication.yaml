# Long multiplication
title: Long multiplication
language: en
paper: letter
country: us
grade: 6
strand: arithmetic
sections:
  - puzzle: drill
    operation: multiply
    form: column
    left: 101-999
    right: 101-999
