# Reading and estimating grams, kilograms and liters
title: Grams, kilograms and liters
language: en
paper: letter
country: us
grade: 3
strand: measures
standards: [3.MD.A.2]
sections:
  - {puzzle: measure, task: scale, units: [g, kg, L]}
  - {puzzle: measure, task: unit, units: [g, kg, L], level: medium}
