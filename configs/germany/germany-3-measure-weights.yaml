# Reading and estimating weights
title: Gramm und Kilogramm
language: de
country: germany
grade: 3
strand: measures
sections:
  - {puzzle: measure, task: scale, quantity: mass}
  - {puzzle: measure, task: unit, quantity: mass}
