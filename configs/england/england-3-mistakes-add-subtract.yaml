# Spot the mistakes in column addition and subtraction
title: Spot the mistakes
language: en
paper: a4
country: england
grade: 3
strand: arithmetic
sections:
  - puzzle: drill
    task: mistake
    operation: [add, subtract]
    carries: some
