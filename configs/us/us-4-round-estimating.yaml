# Estimating sums, differences and products
title: Estimate the answer
language: en
paper: letter
country: us
grade: 4
strand: number
sections:
  - puzzle: round
    task: estimate
    operation: [add, subtract, multiply]
