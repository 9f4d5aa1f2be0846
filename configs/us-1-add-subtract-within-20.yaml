# Adding and subtracting within 20
title: Add and subtract within 20
paper: letter
grade: 1
sections:
  - puzzle: drill
    operation: [add, subtract]
    count: 20
