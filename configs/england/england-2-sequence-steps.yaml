# Counting in twos, threes, fives and tens
title: Counting in steps
language: en
paper: a4
country: england
grade: 2
strand: number
sections:
  - {puzzle: sequence, step: [2, 3, 5, 10]}
