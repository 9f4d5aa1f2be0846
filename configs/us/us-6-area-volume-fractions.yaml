# Volume with fractional edges
title: Volume with fractional edges
language: en
paper: letter
country: us
grade: 6
strand: geometry
standards: [6.G.A.2]
sections:
  - {puzzle: area, task: volume, shape: cuboid, numbers: fraction, working: 3}
