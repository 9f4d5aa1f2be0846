# Equal groups and repeated addition
title: Equal groups
language: en
country: england
grade: 1
strand: arithmetic
sections:
  - {puzzle: count, task: groups}
