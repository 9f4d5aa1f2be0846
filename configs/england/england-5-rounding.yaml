# Rounding large numbers
title: Rounding large numbers
language: en
paper: a4
country: england
grade: 5
strand: number
sections:
  - {puzzle: round, decimals: 0, to: [100, 1000, 10000, 100000]}
