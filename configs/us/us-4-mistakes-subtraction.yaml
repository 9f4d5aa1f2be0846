# Find the mistakes in column subtraction
title: Find the subtraction mistakes
language: en
paper: letter
country: us
grade: 4
strand: arithmetic
standards: [4.NBT.B.4]
sections:
  - puzzle: drill
    task: mistake
    operation: subtract
    max: 999
    mix: {easy: 34%, medium: 33%, hard: 33%}
    order: shuffled
