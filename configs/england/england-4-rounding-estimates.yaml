# Estimating sums and differences
title: Estimate the answer
language: en
paper: a4
country: england
grade: 4
strand: number
sections:
  - {puzzle: round, task: estimate}
