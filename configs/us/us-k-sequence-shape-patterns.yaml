# Repeating patterns of shapes
title: What comes next?
language: en
paper: letter
country: us
grade: k
strand: number
sections:
  - {puzzle: sequence, task: pattern}
