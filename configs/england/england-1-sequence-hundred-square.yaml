# A hundred square with gaps
title: The hundred square
language: en
paper: a4
country: england
grade: 1
strand: number
sections:
  - {puzzle: sequence, task: chart, full: true}
