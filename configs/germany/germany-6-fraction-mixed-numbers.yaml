# Mixed numbers and improper fractions
title: Gemischte Zahlen
language: de
country: germany
grade: 6
strand: fractions
sections:
  - {puzzle: fraction, task: mixed}
