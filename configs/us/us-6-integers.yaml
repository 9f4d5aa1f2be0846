# Adding and subtracting integers
title: Add and subtract integers
language: en
paper: letter
country: us
grade: 6
strand: arithmetic
sections:
  - puzzle: drill
    operation: [add, subtract]
    negatives: true
    max: 20
