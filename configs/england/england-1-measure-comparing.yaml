# Longer, taller, heavier, holds more
title: Longer, taller, heavier
language: en
country: england
grade: 1
strand: measures
sections:
  - {puzzle: measure, task: compare, quantity: [length, mass, capacity]}
