# Adding and subtracting, with a secret message
title: Crack the code
language: en
paper: a4
country: england
grade: 2
strand: arithmetic
sections:
  - {puzzle: drill, operation: [add, subtract], max: 99, secret: YOU CRACKED IT}
