# Find the mistakes in written multiplication
title: Fehler beim Multiplizieren
language: de
country: germany
grade: 4
strand: arithmetic
sections:
  - puzzle: drill
    task: mistake
    operation: multiply
    left: 12-99
    right: 12-99
