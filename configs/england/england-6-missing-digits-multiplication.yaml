# Missing digits in long multiplication
title: Missing digits in long multiplication
language: en
paper: a4
country: england
grade: 6
strand: puzzles
sections:
  - puzzle: digits
    level: expert
