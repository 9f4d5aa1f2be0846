# Grids of sums
title: Rechentabellen
language: de
country: germany
grade: 2
strand: arithmetic
sections:
  - {puzzle: drill, form: grid, left: 2-9, right: 11-89, across: 4, down: 4, instructions: Rechne die linke Zahl plus die obere Zahl.}
