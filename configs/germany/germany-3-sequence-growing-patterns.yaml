# Growing patterns of squares and sticks
title: Wachsende Muster
language: de
country: germany
grade: 3
strand: number
sections:
  - {puzzle: sequence, task: pattern}
