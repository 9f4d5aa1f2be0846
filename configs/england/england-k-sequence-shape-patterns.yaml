# Repeating patterns of shapes
title: What comes next?
language: en
paper: a4
country: england
grade: k
strand: number
sections:
  - {puzzle: sequence, task: pattern}
