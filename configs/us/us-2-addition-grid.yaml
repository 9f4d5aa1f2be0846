# An addition grid
title: Addition grid
language: en
paper: letter
country: us
grade: 2
strand: arithmetic
standards: [2.OA.B.2]
sections:
  - puzzle: drill
    operation: add
    form: grid
    left: 1-10
    right: 1-10
