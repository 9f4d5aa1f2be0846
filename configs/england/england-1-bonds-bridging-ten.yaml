# Adding and subtracting through ten
title: Bridging ten
language: en
country: england
grade: 1
strand: arithmetic
sections:
  - {puzzle: bonds, task: bridge}
