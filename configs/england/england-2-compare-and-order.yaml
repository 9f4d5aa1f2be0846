# Comparing and ordering two-digit numbers
title: Compare and order numbers
language: en
paper: a4
country: england
grade: 2
strand: number
sections:
  - {puzzle: compare}
  - {puzzle: compare, task: order, cards: 3}
