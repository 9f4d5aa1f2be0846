# Acute, right and obtuse angles
title: Acute, right, or obtuse?
language: en
paper: letter
country: us
grade: 5
strand: geometry
sections:
  - {puzzle: angle, task: kind}
