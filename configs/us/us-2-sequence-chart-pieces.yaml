# Pieces of a hundred chart
title: Hundred chart puzzles
language: en
paper: letter
country: us
grade: 2
strand: number
sections:
  - {puzzle: sequence, task: chart}
