# Find the mistakes in sums and differences of fractions
title: Find the fraction mistakes
language: en
paper: letter
country: us
grade: 5
strand: fractions
standards: [5.NF.A.1]
sections:
  - puzzle: drill
    task: mistake
    operation: [add, subtract]
    fractions: unlike
    max: 1
