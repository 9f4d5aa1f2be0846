# Counting in twos, fives and tens
title: Counting in 2s, 5s and 10s
language: en
paper: a4
country: england
grade: 1
strand: number
sections:
  - {puzzle: sequence, step: [2, 5, 10]}
