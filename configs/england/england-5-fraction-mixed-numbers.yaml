# Mixed numbers and improper fractions
title: Mixed numbers and improper fractions
language: en
paper: a4
country: england
grade: 5
strand: fractions
sections:
  - {puzzle: fraction, task: mixed}
