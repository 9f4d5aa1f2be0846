# Equivalent fractions, decimals and percentages
title: Fractions, decimals and percentages
language: en
paper: a4
country: england
grade: 6
strand: fractions
sections:
  - {puzzle: percent, task: convert}
