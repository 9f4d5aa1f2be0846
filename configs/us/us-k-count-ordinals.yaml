# Ordinal numbers
title: First, second, third
language: en
paper: letter
country: us
grade: k
strand: number
sections:
  - {puzzle: count, task: ordinal}
