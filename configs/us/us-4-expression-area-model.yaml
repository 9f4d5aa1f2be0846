# Multiplying with an area model
title: Multiplying with an area model
language: en
paper: letter
country: us
grade: 4
strand: arithmetic
standards: [4.NBT.B.5]
sections:
  - {puzzle: expression, task: grid, mix: {medium: 50%, hard: 50%}}
