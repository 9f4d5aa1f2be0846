# Discounts
title: Sale prices
language: en
paper: a4
country: england
grade: 6
strand: fractions
sections:
  - {puzzle: percent, task: change, direction: down}
