# Word problems with measures
title: Measures problems
language: en
country: england
grade: 5
strand: stories
sections:
  - {puzzle: story, task: measures, about: [length, mass, capacity, time], numbers: [whole, decimals], mix: {medium: 60%, hard: 40%}}
