# Roman numerals as far as C
title: Roman numerals to 100
language: en
paper: a4
country: england
grade: 4
strand: number
sections:
  - {puzzle: place, task: roman}
