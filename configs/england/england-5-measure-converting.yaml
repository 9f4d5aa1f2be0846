# Converting metric units with decimals
title: Converting metric units
language: en
country: england
grade: 5
strand: measures
sections:
  - {puzzle: measure, task: convert}
