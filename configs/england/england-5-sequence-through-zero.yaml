# Counting through zero
title: Counting through zero
language: en
paper: a4
country: england
grade: 5
strand: number
sections:
  - {puzzle: sequence, numbers: negatives}
