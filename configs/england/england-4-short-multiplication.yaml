# Short multiplication
title: Short multiplication
language: en
paper: a4
country: england
grade: 4
strand: arithmetic
sections:
  - {puzzle: drill, operation: multiply, form: column, left: 12-999, right: 3-9}
