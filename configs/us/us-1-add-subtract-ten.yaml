# Adding ten to a two-digit number, or taking ten away
title: Add 10, subtract 10
language: en
paper: letter
country: us
grade: 1
strand: arithmetic
standards: [1.NBT.C.5]
sections:
  - puzzle: drill
    operation: [add, subtract]
    left: 11-89
    right: 10
    count: 20
