# Finding 2D shapes
title: Find the 2D shapes
language: en
paper: a4
country: england
grade: 1
strand: geometry
sections:
  - {puzzle: shape, task: find, ask: name, shapes: flat}
