# Missing numbers in times tables
title: "Times tables: missing numbers"
language: en
paper: a4
country: england
grade: 3
strand: arithmetic
sections:
  - {puzzle: drill, operation: [multiply, divide], tables: [2, 3, 4, 5, 8, 10], blank: operand}
