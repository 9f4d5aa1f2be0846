# Adding and subtracting unlike fractions
title: Add and subtract fractions
language: en
paper: letter
country: us
grade: 5
strand: fractions
standards: [5.NF.A.1]
sections:
  - puzzle: drill
    operation: [add, subtract]
    fractions: unlike
    mix: {easy: 40%, medium: 35%, hard: 25%}
