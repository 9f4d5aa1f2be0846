# The 2, 5 and 10 times tables
title: The 2, 5 and 10 times tables
language: en
paper: a4
country: england
grade: 2
strand: arithmetic
sections:
  - puzzle: drill
    operation: [multiply, divide]
    tables: [2, 5, 10]
