# Adding and subtracting fractions with related denominators
title: Adding and subtracting fractions
language: en
paper: a4
country: england
grade: 5
strand: fractions
sections:
  - puzzle: drill
    operation: [add, subtract]
    fractions: unlike
    denominators: [2, 4, 8]
  - puzzle: drill
    operation: [add, subtract]
    fractions: unlike
    denominators: [3, 6, 12]
