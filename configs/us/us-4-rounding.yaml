# Rounding to any place
title: Rounding large numbers
language: en
paper: letter
country: us
grade: 4
strand: number
standards: [4.NBT.A.3]
sections:
  - {puzzle: round}
