# Reading negative numbers on a line
title: Negative numbers
language: en
paper: a4
country: england
grade: 4
strand: number
sections:
  - {puzzle: numberline, numbers: negatives}
