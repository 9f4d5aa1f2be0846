# Comparing and rounding decimals
title: Dezimalzahlen vergleichen und runden
language: de
country: germany
grade: 6
strand: number
sections:
  - {puzzle: compare, numbers: decimals, count: 10}
  - {puzzle: round, decimals: 3, max: 100, to: [0.1, 0.01], mix: {medium: 50%, hard: 50%}}
