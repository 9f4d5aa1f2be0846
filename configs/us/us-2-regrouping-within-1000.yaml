# Regrouping within 1,000
title: Add and subtract with regrouping
language: en
paper: letter
country: us
grade: 2
strand: arithmetic
standards: [2.NBT.B.7]
sections:
  - puzzle: drill
    operation: [add, subtract]
    form: column
    max: 999
    carries: some
