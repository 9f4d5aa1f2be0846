# A fraction times a whole number
title: Multiply fractions by whole numbers
language: en
paper: letter
country: us
grade: 4
strand: fractions
standards: [4.NF.B.4]
sections:
  - {puzzle: drill, operation: multiply, denominators: [3, 4, 5, 6, 8], right: 2-6, left: 1/8-7/8}
