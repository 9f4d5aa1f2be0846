# Missing digits in products
title: Missing digits in multiplication
language: en
paper: letter
country: us
grade: 5
strand: puzzles
sections:
  - puzzle: digits
    mix: {hard: 50%, expert: 50%}
