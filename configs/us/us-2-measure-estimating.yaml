# Estimating lengths
title: Estimate the length
language: en
paper: letter
country: us
grade: 2
strand: measures
standards: [2.MD.A.3]
sections:
  - {puzzle: measure, task: unit}
