# From a picture to a product
title: Malaufgaben finden
language: de
country: germany
grade: 2
strand: arithmetic
sections:
  - {puzzle: count, task: groups, level: medium}
