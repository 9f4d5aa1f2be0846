# Reading mass and capacity
title: Mass and capacity
language: en
country: england
grade: 3
strand: measures
sections:
  - {puzzle: measure, task: scale, quantity: [mass, capacity]}
