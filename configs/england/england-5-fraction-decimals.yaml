# Decimals as fractions, with thousandths
title: Fractions and decimals
language: en
paper: a4
country: england
grade: 5
strand: fractions
sections:
  - {puzzle: fraction, task: decimal}
