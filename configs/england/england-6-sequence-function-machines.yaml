# Following and finding a rule
title: Function machines
language: en
paper: a4
country: england
grade: 6
strand: number
sections:
  - {puzzle: sequence, task: rule}
