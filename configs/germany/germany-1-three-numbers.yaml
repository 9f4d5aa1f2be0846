# Adding three numbers within 20
title: Rechnen mit drei Zahlen
language: de
country: germany
grade: 1
strand: arithmetic
sections:
  - {puzzle: drill, terms: 3, max: 20}
