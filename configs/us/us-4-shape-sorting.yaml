# Sorting by parallel sides and angles
title: Sort shapes by sides and angles
language: en
paper: letter
country: us
grade: 4
strand: geometry
standards: [4.G.A.2]
sections:
  - {puzzle: shape, task: find, level: hard}
