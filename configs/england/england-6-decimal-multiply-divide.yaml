# Multiplying and dividing decimals
title: Multiplying and dividing decimals
language: en
paper: a4
country: england
grade: 6
strand: arithmetic
sections:
  - {puzzle: drill, operation: multiply, form: column, decimals: 2, left: 1.01-9.99, right: 3-9}
  - {puzzle: drill, operation: divide, short_division: true, decimals: 2, left: 1.01-99.99, right: 3-9}
