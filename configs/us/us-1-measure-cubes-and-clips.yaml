# Length in cubes and paper clips
title: Measure with cubes and clips
language: en
paper: letter
country: us
grade: 1
strand: measures
standards: [1.MD.A.2]
sections:
  - {puzzle: measure, task: informal}
