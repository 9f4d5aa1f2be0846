# Pennies, nickels and dimes
title: Pennies, nickels, and dimes
language: en
paper: letter
country: us
grade: 1
strand: measures
sections:
  - {puzzle: money, coins: [1, 5, 10], max: 50, mix: {starter: 33%, easy: 67%}}
