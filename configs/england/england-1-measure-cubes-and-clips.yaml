# Length in cubes and paper clips
title: Measuring with cubes and clips
language: en
country: england
grade: 1
strand: measures
sections:
  - {puzzle: measure, task: informal}
