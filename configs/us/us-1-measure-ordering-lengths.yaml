# Three lengths in order
title: Put the lengths in order
language: en
paper: letter
country: us
grade: 1
strand: measures
standards: [1.MD.A.1]
sections:
  - {puzzle: measure, task: order}
