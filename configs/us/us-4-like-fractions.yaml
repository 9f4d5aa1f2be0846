# Adding and subtracting like fractions
title: Add and subtract like fractions
language: en
paper: letter
country: us
grade: 4
strand: fractions
standards: [4.NF.B.3]
sections:
  - {puzzle: drill, operation: [add, subtract], denominators: [3, 4, 5, 6, 8, 10, 12], max: 3}
