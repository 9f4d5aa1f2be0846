# Fractions and decimals
title: Brüche und Dezimalzahlen
language: de
country: germany
grade: 6
strand: fractions
sections:
  - {puzzle: fraction, task: decimal}
