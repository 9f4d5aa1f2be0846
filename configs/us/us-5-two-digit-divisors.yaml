# Long division by two digits, with remainders
title: Divide by two-digit numbers
language: en
paper: letter
country: us
grade: 5
strand: arithmetic
standards: [5.NBT.B.6]
sections:
  - {puzzle: drill, form: column, remainder: mixed, left: 200-999, right: 12-49}
