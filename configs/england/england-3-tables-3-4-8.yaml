# The 3, 4 and 8 times tables
title: The 3, 4 and 8 times tables
language: en
paper: a4
country: england
grade: 3
strand: arithmetic
sections:
  - puzzle: drill
    operation: [multiply, divide]
    tables: [3, 4, 8]
