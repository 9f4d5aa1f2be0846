# Reducing fractions
title: Brüche kürzen
language: de
country: germany
grade: 6
strand: fractions
sections:
  - {puzzle: fraction, task: simplify}
