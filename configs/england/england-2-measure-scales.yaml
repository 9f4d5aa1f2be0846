# Reading scales, jugs and thermometers
title: Reading scales
language: en
country: england
grade: 2
strand: measures
sections:
  - {puzzle: measure, task: scale}
