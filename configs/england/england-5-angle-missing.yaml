# Angles on a line and at a point
title: Angles on a line and at a point
language: en
paper: a4
country: england
grade: 5
strand: geometry
sections:
  - {puzzle: angle, task: missing, figures: [right, line, point]}
