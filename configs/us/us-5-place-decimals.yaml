# Decimals in expanded form and words
title: Read and write decimals
language: en
paper: letter
country: us
grade: 5
strand: fractions
standards: [5.NBT.A.3]
sections:
  - {puzzle: place, task: expand}
  - {puzzle: place, task: words, decimals: 3}
