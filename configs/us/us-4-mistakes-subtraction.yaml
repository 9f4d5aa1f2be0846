# Find the mistakes in column subtraction
title: Find the subtraction mistakes
language: en
paper: letter
country: us
grade: 4
strand: arithmetic
sections:
  - puzzle: drill
    task: mistake
    operation: subtract
    max: 999
    mix: {easy: 34%, medium: 33%, hard: 33%}
    order: shuffled
