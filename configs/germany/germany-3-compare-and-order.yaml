# Comparing and ordering numbers
title: Zahlen bis 1000 vergleichen
language: de
country: germany
grade: 3
strand: number
sections:
  - {puzzle: compare}
  - {puzzle: compare, task: order}
