# Comparing and ordering two-digit numbers
title: Zahlen vergleichen und ordnen
language: de
country: germany
grade: 2
strand: number
sections:
  - {puzzle: compare}
  - {puzzle: compare, task: order, cards: 3}
