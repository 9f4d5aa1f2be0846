# Missing numbers within 20
title: Missing numbers
language: en
paper: a4
country: england
grade: 1
strand: arithmetic
sections:
  - {puzzle: drill, operation: [add, subtract], max: 20, blank: operand}
