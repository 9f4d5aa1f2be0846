# Choosing a sensible measure
title: Which measure makes sense?
language: en
country: england
grade: 2
strand: measures
sections:
  - {puzzle: measure, task: unit}
