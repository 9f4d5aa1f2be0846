# Adding and subtracting with pictures
title: Rechnen mit Bildern
language: de
country: germany
grade: 1
strand: arithmetic
sections:
  - {puzzle: count, task: add}
