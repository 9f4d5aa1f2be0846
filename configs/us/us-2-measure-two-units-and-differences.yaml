# One length in two units, and how much longer
title: Measure and compare
language: en
paper: letter
country: us
grade: 2
strand: measures
standards: [2.MD.A.2, 2.MD.A.4]
sections:
  - {puzzle: measure, task: twice, longest: 5 in}
  - {puzzle: measure, task: difference, longest: 5 in}
