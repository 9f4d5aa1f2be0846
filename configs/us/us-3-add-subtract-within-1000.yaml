# Adding and subtracting within 1,000
title: Add and subtract within 1,000
language: en
paper: letter
country: us
grade: 3
strand: arithmetic
sections:
  - puzzle: drill
    operation: [add, subtract]
    form: column
    max: 999
    mix: {easy: 4, medium: 4, hard: 4}
