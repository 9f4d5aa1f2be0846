# Adding and subtracting within 20
title: Adding and subtracting to 20
language: en
paper: a4
country: england
grade: 1
strand: arithmetic
sections:
  - puzzle: drill
    operation: [add, subtract]
    max: 20
