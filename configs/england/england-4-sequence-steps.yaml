# Counting in larger steps
title: Counting in 6s, 7s, 9s, 25s and 1,000s
language: en
paper: a4
country: england
grade: 4
strand: number
sections:
  - {puzzle: sequence, step: [6, 7, 9, 25, 1000]}
