# Missing digits in column addition and subtraction
title: Missing digits
language: en
paper: a4
country: england
grade: 4
strand: puzzles
sections:
  - puzzle: digits
    operation: [add, subtract]
    mix: {easy: 50%, medium: 50%}
