# Rounding decimals
title: Rounding decimals
language: en
paper: a4
country: england
grade: 5
strand: number
sections:
  - {puzzle: round, decimals: 2, max: 100, to: 1, count: 10}
  - {puzzle: round, decimals: 2, max: 100, to: 0.1, mix: {medium: 80%, hard: 20%}}
