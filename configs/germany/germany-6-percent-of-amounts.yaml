# Percentages of amounts
title: Den Prozentwert berechnen
language: de
country: germany
grade: 6
strand: fractions
sections:
  - {puzzle: percent, task: of, units: true}
