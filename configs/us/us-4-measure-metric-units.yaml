# Converting metric units
title: Metric units
language: en
paper: letter
country: us
grade: 4
strand: measures
standards: [4.MD.A.1]
sections:
  - {puzzle: measure, task: convert, system: metric}
