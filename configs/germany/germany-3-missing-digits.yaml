# Missing digits in written addition and subtraction
title: Fehlende Ziffern
language: de
country: germany
grade: 3
strand: puzzles
sections:
  - puzzle: digits
    operation: [add, subtract]
