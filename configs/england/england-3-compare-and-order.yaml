# Comparing and ordering three-digit numbers
title: Compare and order numbers
language: en
paper: a4
country: england
grade: 3
strand: number
sections:
  - {puzzle: compare, numbers: whole}
  - {puzzle: compare, task: order, numbers: whole}
