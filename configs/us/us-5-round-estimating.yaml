# Estimating products and quotients
title: Estimate products and quotients
language: en
paper: letter
country: us
grade: 5
strand: number
sections:
  - puzzle: round
    task: estimate
    operation: [multiply, divide]
