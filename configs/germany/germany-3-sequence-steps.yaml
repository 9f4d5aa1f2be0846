# Sequences with three digits
title: Zahlenfolgen bis 1000
language: de
country: germany
grade: 3
strand: number
sections:
  - {puzzle: sequence}
