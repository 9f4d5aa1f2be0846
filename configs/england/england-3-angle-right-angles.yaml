# Right angles
title: Is it a right angle?
language: en
paper: a4
country: england
grade: 3
strand: geometry
sections:
  - {puzzle: angle, task: kind}
