# Drawing angles
title: Drawing angles
language: en
paper: letter
country: us
grade: 4
strand: geometry
standards: [4.MD.C.6]
sections:
  - {puzzle: angle, task: draw}
