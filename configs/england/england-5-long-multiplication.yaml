# Long multiplication
title: Long multiplication
language: en
paper: a4
country: england
grade: 5
strand: arithmetic
sections:
  - {puzzle: drill, operation: multiply, form: column, left: 23-999, right: 12-99}
