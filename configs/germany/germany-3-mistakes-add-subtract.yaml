# Find the mistakes in written addition and subtraction
title: Fehlerdetektive
language: de
country: germany
grade: 3
strand: arithmetic
sections:
  - puzzle: drill
    task: mistake
    operation: [add, subtract]
    carries: some
