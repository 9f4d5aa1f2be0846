# Roman numerals as far as M
title: Roman numerals to 1,000
language: en
paper: a4
country: england
grade: 5
strand: number
sections:
  - {puzzle: place, task: roman}
