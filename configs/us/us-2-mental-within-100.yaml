# Mental adding and subtracting within 100
title: Mental math within 100
language: en
paper: letter
country: us
grade: 2
strand: arithmetic
standards: [2.NBT.B.5]
sections:
  - puzzle: drill
    operation: [add, subtract]
    left: 11-99
    right: 3-59
    max: 100
