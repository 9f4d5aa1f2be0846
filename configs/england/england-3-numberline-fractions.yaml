# Reading fractions on a line
title: Fractions on a number line
language: en
paper: a4
country: england
grade: 3
strand: fractions
sections:
  - {puzzle: numberline, numbers: fractions}
