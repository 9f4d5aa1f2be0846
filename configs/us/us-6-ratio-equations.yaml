# Two linked amounts and their equation
title: Tables and equations
language: en
paper: letter
country: us
grade: 6
strand: arithmetic
standards: [6.EE.C.9]
sections:
  - puzzle: ratio
    task: table
    equation: true
    proportion: direct
