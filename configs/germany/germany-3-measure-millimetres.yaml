# Measuring and drawing in millimetres
title: Zentimeter und Millimeter
language: de
country: germany
grade: 3
strand: measures
sections:
  - {puzzle: measure, task: ruler, mix: {medium: 50%, hard: 50%}}
  - {puzzle: measure, task: draw, level: medium}
