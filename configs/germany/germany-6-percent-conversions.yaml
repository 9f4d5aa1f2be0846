# Fractions, decimals and percentages
title: Bruch, Dezimalzahl, Prozent
language: de
country: germany
grade: 6
strand: fractions
sections:
  - {puzzle: percent, task: convert}
