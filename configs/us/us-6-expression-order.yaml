# Order of operations
title: Order of operations
language: en
paper: letter
country: us
grade: 6
strand: arithmetic
sections:
  - puzzle: expression
    task: evaluate
    mix: {hard: 50%, expert: 50%}
