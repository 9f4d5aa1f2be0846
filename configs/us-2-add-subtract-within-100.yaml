# Adding and subtracting within 100
title: Add and subtract within 100
paper: letter
grade: 2
sections:
  - puzzle: drill
    operation: [add, subtract]
    form: column
    count: 16
