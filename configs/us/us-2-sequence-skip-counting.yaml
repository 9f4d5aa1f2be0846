# Skip counting in fives, tens and hundreds
title: Skip counting
language: en
paper: letter
country: us
grade: 2
strand: number
standards: [2.NBT.A.2]
sections:
  - {puzzle: sequence, step: [5, 10, 100]}
