# Colouring a given number
title: Count and colour
language: en
country: england
grade: k
strand: number
sections:
  - {puzzle: count, task: colour}
