# Dollars and cents with a decimal point
title: Dollars and cents
language: en
paper: letter
country: us
grade: 3
strand: measures
sections:
  - {puzzle: money, decimal: true, mix: {hard: 50%, expert: 50%}}
