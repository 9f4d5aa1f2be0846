# Mental adding and subtracting within 1,000
title: Mental math within 1,000
language: en
paper: letter
country: us
grade: 3
strand: arithmetic
standards: [3.NBT.A.2]
sections:
  - puzzle: drill
    operation: [add, subtract]
    multiple_of: 10
    max: 1000
