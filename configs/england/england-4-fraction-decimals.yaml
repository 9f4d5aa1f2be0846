# Tenths, hundredths, halves and quarters as decimals
title: Fractions and decimals
language: en
paper: a4
country: england
grade: 4
strand: fractions
sections:
  - {puzzle: fraction, task: decimal, denominators: [2, 4, 10, 100]}
