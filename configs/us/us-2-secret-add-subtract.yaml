# A secret message from sums and differences
title: Secret message
language: en
paper: letter
country: us
grade: 2
strand: arithmetic
standards: [2.NBT.B.5]
sections:
  - puzzle: drill
    operation: [add, subtract]
    max: 100
    secret: YOU ARE A STAR
