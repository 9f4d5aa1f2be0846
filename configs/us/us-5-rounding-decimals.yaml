# Rounding decimals
title: Rounding decimals
language: en
paper: letter
country: us
grade: 5
strand: number
standards: [5.NBT.A.4]
sections:
  - puzzle: round
    to: 1
    count: 4
  - puzzle: round
    to: [0.1, 0.01]
