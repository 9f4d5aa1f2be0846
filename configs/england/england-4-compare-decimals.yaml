# Comparing tenths and hundredths
title: Comparing decimals
language: en
paper: a4
country: england
grade: 4
strand: fractions
sections:
  - {puzzle: compare, numbers: decimals}
