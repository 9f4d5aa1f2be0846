# Converting lengths, weights, capacities and times
title: Größen umwandeln
language: de
country: germany
grade: 4
strand: measures
sections:
  - {puzzle: measure, task: convert, quantity: [length, mass, capacity, time]}
