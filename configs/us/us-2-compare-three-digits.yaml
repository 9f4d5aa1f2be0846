# Comparing three-digit numbers
title: Compare three-digit numbers
language: en
paper: letter
country: us
grade: 2
strand: number
standards: [2.NBT.A.4]
sections:
  - {puzzle: compare, task: sign}
