# Adding and subtracting with pictures
title: Picture sums
language: en
country: england
grade: 1
strand: arithmetic
sections:
  - {puzzle: count, task: add}
