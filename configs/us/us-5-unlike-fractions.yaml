# Adding and subtracting unlike fractions
title: Add and subtract fractions
language: en
paper: letter
country: us
grade: 5
strand: fractions
sections:
  - puzzle: drill
    operation: [add, subtract]
    fractions: unlike
    mix: {starter: 2, easy: 4, medium: 4, hard: 2}
