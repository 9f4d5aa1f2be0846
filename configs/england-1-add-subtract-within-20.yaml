# Adding and subtracting within 20
title: Adding and subtracting to 20
paper: a4
grade: 1
sections:
  - puzzle: drill
    operation: [add, subtract]
    count: 20
