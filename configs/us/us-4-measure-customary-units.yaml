# Converting customary units and time
title: Larger units to smaller units
language: en
paper: letter
country: us
grade: 4
strand: measures
standards: [4.MD.A.1]
sections:
  - {puzzle: measure, task: convert, system: customary, quantity: [length, mass, capacity, time]}
