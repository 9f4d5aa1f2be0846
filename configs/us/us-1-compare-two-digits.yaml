# Comparing two-digit numbers
title: Compare two-digit numbers
language: en
paper: letter
country: us
grade: 1
strand: number
standards: [1.NBT.B.3]
sections:
  - {puzzle: compare, task: sign}
