# Change in one unit
title: Finding change
language: en
paper: a4
country: england
grade: 2
strand: measures
sections:
  - {puzzle: money, task: change}
