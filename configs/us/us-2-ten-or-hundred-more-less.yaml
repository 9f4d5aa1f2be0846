# Ten or a hundred more or less
title: 10 or 100 more and less
language: en
paper: letter
country: us
grade: 2
strand: number
standards: [2.NBT.B.8]
sections:
  - puzzle: drill
    operation: [add, subtract]
    left: 100-899
    right: [10, 100]
