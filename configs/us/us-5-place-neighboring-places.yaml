# Ten times and one tenth of a place
title: Ten times, one tenth
language: en
paper: letter
country: us
grade: 5
strand: number
standards: [5.NBT.A.1]
sections:
  - puzzle: place
    task: digit
    level: medium
    count: 8
    decimals: 2
  - puzzle: place
    task: scale
    by: 10
