# Adding and subtracting decimals
title: Adding and subtracting decimals
language: en
paper: a4
country: england
grade: 5
strand: arithmetic
sections:
  - {puzzle: drill, operation: [add, subtract], form: column, decimals: 2, max: 99}
