# Decimal place value
title: Tenths, hundredths and thousandths
language: en
paper: a4
country: england
grade: 5
strand: number
sections:
  - {puzzle: place, task: digit, decimals: 3, max: 10, mix: {easy: 25%, hard: 75%}}
  - {puzzle: place, task: expand, decimals: 3, max: 10}
