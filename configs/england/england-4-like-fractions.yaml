# Adding and subtracting like fractions
title: Adding and subtracting fractions
language: en
paper: a4
country: england
grade: 4
strand: fractions
sections:
  - {puzzle: drill, operation: [add, subtract], fractions: like, denominators: 5-12, max: 1}
