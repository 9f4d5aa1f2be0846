# Equal groups and arrays as products
title: Equal groups
language: en
paper: letter
country: us
grade: 3
strand: arithmetic
standards: [3.OA.A.1]
sections:
  - {puzzle: count, task: groups, level: medium}
