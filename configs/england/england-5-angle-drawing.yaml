# Drawing angles
title: Drawing angles
language: en
paper: a4
country: england
grade: 5
strand: geometry
sections:
  - {puzzle: angle, task: draw}
