# Following and finding a rule
title: Input and output tables
language: en
paper: letter
country: us
grade: 4
strand: number
sections:
  - {puzzle: sequence, task: rule}
