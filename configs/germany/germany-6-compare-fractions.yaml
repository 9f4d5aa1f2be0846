# Comparing and ordering fractions
title: Brüche vergleichen und ordnen
language: de
country: germany
grade: 6
strand: fractions
sections:
  - {puzzle: compare, numbers: fractions}
  - {puzzle: compare, task: order, numbers: fractions}
