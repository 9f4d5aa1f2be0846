# Reading ordered pairs
title: Ordered pairs
language: en
paper: letter
country: us
grade: 5
strand: geometry
standards: [5.G.A.1]
sections:
  - {puzzle: shape, task: coordinates, ask: point}
