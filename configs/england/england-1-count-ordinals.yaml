# Ordinal numbers
title: First, second, third
language: en
country: england
grade: 1
strand: number
sections:
  - {puzzle: count, task: ordinal}
