# Place value in the millions
title: Numbers to ten million
language: en
paper: a4
country: england
grade: 6
strand: number
sections:
  - {puzzle: place, task: digit, decimals: 0}
  - {puzzle: place, task: words}
