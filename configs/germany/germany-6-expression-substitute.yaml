# Substituting into expressions
title: Termwerte berechnen
language: de
country: germany
grade: 6
strand: arithmetic
sections:
  - {puzzle: expression, task: substitute}
