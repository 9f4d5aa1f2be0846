# Percent of a number with an answer bank
title: Find the amount and check
language: en
paper: letter
country: us
grade: 6
strand: fractions
standards: [6.RP.A.3]
sections:
  - puzzle: percent
    task: of
    count: 8
    answer_bank: true
