# Placing tenths and hundredths on a line
title: Decimals on a number line
language: en
paper: a4
country: england
grade: 4
strand: fractions
sections:
  - {puzzle: numberline, task: mark, numbers: decimals}
