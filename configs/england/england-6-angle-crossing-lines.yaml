# Vertically opposite angles
title: Angles where lines meet
language: en
paper: a4
country: england
grade: 6
strand: geometry
sections:
  - {puzzle: angle, task: missing, figures: [line, point, crossing], step: 1}
