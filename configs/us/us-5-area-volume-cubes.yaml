# Volume by counting cubes
title: Count the unit cubes
language: en
paper: letter
country: us
grade: 5
strand: measures
standards: [5.MD.C.3, 5.MD.C.4]
sections:
  - {puzzle: area, task: volume, shape: cubes}
