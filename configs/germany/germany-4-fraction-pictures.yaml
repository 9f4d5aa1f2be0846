# Naming halves and quarters
title: Halb, Viertel, drei Viertel
language: de
country: germany
grade: 4
strand: fractions
sections:
  - {puzzle: fraction, task: name, level: easy}
