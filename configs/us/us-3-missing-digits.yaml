# Missing digits in sums and differences
title: Missing digits
language: en
paper: letter
country: us
grade: 3
strand: puzzles
sections:
  - puzzle: digits
    operation: [add, subtract]
