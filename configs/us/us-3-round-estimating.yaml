# Estimating sums and differences
title: Estimate sums and differences
language: en
paper: letter
country: us
grade: 3
strand: number
sections:
  - puzzle: round
    task: estimate
    operation: [add, subtract]
