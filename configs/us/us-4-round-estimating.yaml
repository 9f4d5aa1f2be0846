# Estimating sums, differences and products
title: Estimate the answer
language: en
paper: letter
country: us
grade: 4
strand: number
sections:
  - topic: round
    task: estimate
    operation: [add, subtract, multiply]
