# Counting on and back in steps
title: Zahlenfolgen bis 100
language: de
country: germany
grade: 2
strand: number
sections:
  - {puzzle: sequence}
