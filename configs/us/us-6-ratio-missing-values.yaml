# Missing values in rows of equivalent ratios
title: Ratio tables
language: en
paper: letter
country: us
grade: 6
strand: fractions
standards: [6.RP.A.3]
sections:
  - {puzzle: ratio, task: table}
