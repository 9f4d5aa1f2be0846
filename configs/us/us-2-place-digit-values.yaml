# The value of a digit
title: The value of a digit
language: en
paper: letter
country: us
grade: 2
strand: number
standards: [2.NBT.A.1]
sections:
  - {puzzle: place, task: digit}
