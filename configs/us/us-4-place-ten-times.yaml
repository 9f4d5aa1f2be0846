# Each place is worth ten times the next
title: Ten times as much
language: en
paper: letter
country: us
grade: 4
strand: number
standards: [4.NBT.A.1]
sections:
  - puzzle: place
    task: digit
    level: medium
  - puzzle: place
    task: scale
    by: 10
    decimals: 0
