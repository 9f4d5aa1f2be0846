# Naming halves, thirds and quarters
title: Halves, thirds and quarters
language: en
paper: a4
country: england
grade: 2
strand: fractions
sections:
  - {puzzle: fraction, task: name, level: easy}
