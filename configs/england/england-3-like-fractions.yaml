# Adding and subtracting like fractions within one whole
title: Adding and subtracting fractions
language: en
paper: a4
country: england
grade: 3
strand: fractions
sections:
  - puzzle: drill
    operation: [add, subtract]
    fractions: like
    denominators: 3-10
    max: 1
