# Rounding to tens and hundreds
title: Round to tens and hundreds
language: en
paper: letter
country: us
grade: 3
strand: number
standards: [3.NBT.A.1]
sections:
  - {puzzle: round, to: [10, 100], max: 999}
