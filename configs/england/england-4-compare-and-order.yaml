# Compare and order numbers
title: Compare and order numbers
language: en
paper: a4
country: england
grade: 4
strand: number
sections:
  - {puzzle: compare, numbers: whole}
  - {puzzle: compare, task: order, numbers: whole}
