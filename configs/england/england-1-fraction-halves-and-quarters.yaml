# Shading halves and quarters
title: Halves and quarters
language: en
paper: a4
country: england
grade: 1
strand: fractions
sections:
  - {puzzle: fraction, task: shade}
