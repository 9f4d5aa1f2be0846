# The grid method for 2 digits times 1 digit
title: The grid method
language: en
paper: a4
country: england
grade: 3
strand: arithmetic
sections:
  - {puzzle: expression, task: grid, mix: {starter: 50%, easy: 50%}, max: 400}
