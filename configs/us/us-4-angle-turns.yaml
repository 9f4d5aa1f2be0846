# Degrees as parts of a turn
title: Angles as parts of a circle
language: en
paper: letter
country: us
grade: 4
strand: geometry
standards: [4.MD.C.5]
sections:
  - {puzzle: angle, task: turn}
