# Find the mistakes in two-digit sums and differences
title: Find the mistakes
language: en
paper: letter
country: us
grade: 2
strand: arithmetic
standards: [2.NBT.B.5]
sections:
  - puzzle: drill
    task: mistake
    operation: [add, subtract]
    carries: some
