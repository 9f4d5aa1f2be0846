# Spot the mistakes in long multiplication
title: Spot the mistakes
language: en
paper: a4
country: england
grade: 5
strand: arithmetic
sections:
  - puzzle: drill
    task: mistake
    operation: multiply
    left: 12-99
    right: 12-99
