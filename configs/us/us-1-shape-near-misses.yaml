# What makes a triangle or a rectangle
title: Find the shapes
language: en
paper: letter
country: us
grade: 1
strand: geometry
standards: [1.G.A.1]
sections:
  - {puzzle: shape, task: find, ask: name, level: medium}
