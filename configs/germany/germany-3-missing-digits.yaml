# Missing digits in written addition and subtraction
title: Klecksaufgaben
language: de
country: germany
grade: 3
strand: puzzles
sections:
  - puzzle: digits
    operation: [add, subtract]
