# Comparing and ordering large numbers
title: Große Zahlen vergleichen und ordnen
language: de
country: germany
grade: 4
strand: number
sections:
  - {puzzle: compare}
  - {puzzle: compare, task: order}
