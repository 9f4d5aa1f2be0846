# Converting customary units both ways
title: Convert customary units
language: en
paper: letter
country: us
grade: 5
strand: measures
standards: [5.MD.A.1]
sections:
  - {puzzle: measure, task: convert, system: customary}
