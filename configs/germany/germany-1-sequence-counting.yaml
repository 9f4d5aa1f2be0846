# Counting on and back
title: Zahlenfolgen bis 20
language: de
country: germany
grade: 1
strand: number
sections:
  - {puzzle: sequence}
