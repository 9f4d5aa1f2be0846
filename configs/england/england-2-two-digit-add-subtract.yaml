# Adding and subtracting two-digit numbers
title: Adding and subtracting to 100
language: en
paper: a4
country: england
grade: 2
strand: arithmetic
sections:
  - puzzle: drill
    operation: [add, subtract]
    left: 10-99
    right: 10-89
    max: 99
