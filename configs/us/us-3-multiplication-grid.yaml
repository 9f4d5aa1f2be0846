# A multiplication grid
title: Multiplication grid
language: en
paper: letter
country: us
grade: 3
strand: arithmetic
standards: [3.OA.C.7]
sections:
  - puzzle: drill
    operation: multiply
    form: grid
    left: 1-10
    right: 1-10
