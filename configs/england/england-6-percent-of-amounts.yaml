# Percentages of amounts
title: Percentages of amounts
language: en
paper: a4
country: england
grade: 6
strand: fractions
sections:
  - {puzzle: percent, task: of}
