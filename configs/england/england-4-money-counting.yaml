# Money as decimals
title: Writing money as decimals
language: en
paper: a4
country: england
grade: 4
strand: measures
sections:
  - {puzzle: money, decimal: true, mix: {hard: 33%, expert: 67%}}
