# Measuring and drawing in millimetres
title: Centimetres and millimetres
language: en
country: england
grade: 3
strand: measures
sections:
  - {puzzle: measure, task: ruler, mix: {medium: 50%, hard: 50%}}
  - {puzzle: measure, task: draw, level: medium}
