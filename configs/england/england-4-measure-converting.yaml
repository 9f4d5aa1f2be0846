# Converting units of measure and time
title: Converting units
language: en
country: england
grade: 4
strand: measures
sections:
  - {puzzle: measure, task: convert, quantity: [length, mass, capacity, time]}
