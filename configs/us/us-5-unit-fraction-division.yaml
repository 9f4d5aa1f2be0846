# Dividing with unit fractions and whole numbers
title: Divide with unit fractions
language: en
paper: letter
country: us
grade: 5
strand: fractions
standards: [5.NF.B.7]
sections:
  - puzzle: drill
    operation: divide
    fractions: unlike
    left: [1/2, 1/3, 1/4, 1/5, 1/6, 1/8]
    right: 2-6
  - puzzle: drill
    operation: divide
    fractions: unlike
    left: 2-9
    right: [1/2, 1/3, 1/4, 1/5, 1/6, 1/8]
