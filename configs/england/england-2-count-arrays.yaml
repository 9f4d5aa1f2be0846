# Equal groups and arrays as products
title: Groups and arrays
language: en
country: england
grade: 2
strand: arithmetic
sections:
  - {puzzle: count, task: groups, level: medium}
