# Adding and subtracting unlike fractions and mixed numbers
title: Adding and subtracting fractions
language: en
paper: a4
country: england
grade: 6
strand: fractions
sections:
  - {puzzle: drill, operation: [add, subtract], fractions: unlike, mix: {easy: 34%, medium: 33%, hard: 33%}}
