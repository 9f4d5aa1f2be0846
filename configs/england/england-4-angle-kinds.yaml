# Acute, right and obtuse angles
title: Acute, right or obtuse?
language: en
paper: a4
country: england
grade: 4
strand: geometry
sections:
  - {puzzle: angle, task: kind}
