# Multiplying and dividing by powers of ten
title: Multiply and divide by 10, 100 and 1,000
language: en
paper: a4
country: england
grade: 5
strand: number
sections:
  - {puzzle: place, task: scale}
