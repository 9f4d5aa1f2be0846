# Missing numbers within 100
title: Missing numbers to 100
language: en
paper: a4
country: england
grade: 2
strand: arithmetic
sections:
  - {puzzle: drill, operation: [add, subtract], max: 100, carries: 0, blank: operand}
