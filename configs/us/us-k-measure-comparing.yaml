# Longer, taller, heavier, holds more
title: Longer, taller, heavier
language: en
paper: letter
country: us
grade: k
strand: measures
standards: [K.MD.A.2]
sections:
  - {puzzle: measure, task: compare}
