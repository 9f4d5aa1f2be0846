# Converting metric units with decimals
title: Convert metric units
language: en
paper: letter
country: us
grade: 5
strand: measures
standards: [5.MD.A.1]
sections:
  - {puzzle: measure, task: convert, system: metric}
