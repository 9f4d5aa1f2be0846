# Shading halves and quarters
title: Halbe und Viertel
language: de
country: germany
grade: 3
strand: fractions
sections:
  - {puzzle: fraction, task: shade}
