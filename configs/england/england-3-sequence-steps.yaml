# Counting in fours, eights, fifties and hundreds
title: Counting in 4s, 8s, 50s and 100s
language: en
paper: a4
country: england
grade: 3
strand: number
sections:
  - {puzzle: sequence, step: [4, 8, 50, 100]}
