# Multiplication facts
title: Multiplication facts
language: en
paper: letter
country: us
grade: 3
strand: arithmetic
standards: [3.OA.C.7]
sections:
  - puzzle: drill
    operation: multiply
    tables: 2-10
