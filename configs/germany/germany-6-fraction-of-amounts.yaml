# Fractions of amounts
title: Bruchteile berechnen
language: de
country: germany
grade: 6
strand: fractions
sections:
  - {puzzle: fraction, task: of}
