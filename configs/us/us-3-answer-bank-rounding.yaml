# Rounding with an answer bank
title: Round and check
language: en
paper: letter
country: us
grade: 3
strand: number
standards: [3.NBT.A.1]
sections:
  - puzzle: round
    to: [10, 100]
    max: 999
    count: 12
    answer_bank: true
