# Adding ones or tens within 100
title: Add within 100
language: en
paper: letter
country: us
grade: 1
strand: arithmetic
standards: [1.NBT.C.4]
sections:
  - puzzle: drill
    operation: add
    left: 21-89
    right: 2-9
    max: 100
    mix: {starter: 50%, easy: 50%}
  - puzzle: drill
    operation: add
    left: 11-79
    right: [10, 20, 30, 40, 50]
    max: 100
