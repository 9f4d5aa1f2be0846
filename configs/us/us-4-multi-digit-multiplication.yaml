# Four digits times one, and two digits times two
title: Multi-digit multiplication
language: en
paper: letter
country: us
grade: 4
strand: arithmetic
standards: [4.NBT.B.5]
sections:
  - puzzle: drill
    operation: multiply
    form: column
    left: 1001-9999
    right: 2-9
  - puzzle: drill
    operation: multiply
    form: column
    level: hard
