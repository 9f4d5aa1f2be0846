# The rule of three
title: Dreisatz
language: de
country: germany
grade: 5
strand: fractions
sections:
  - {puzzle: ratio, task: rate, find: scale, working: 3}
