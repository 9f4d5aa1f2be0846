# Mixed numbers and improper fractions
title: Mixed numbers and improper fractions
language: en
paper: letter
country: us
grade: 4
strand: fractions
sections:
  - {puzzle: fraction, task: mixed}
