# The missing corner of a shape
title: Find the missing corner
language: en
paper: a4
country: england
grade: 5
strand: geometry
sections:
  - {puzzle: shape, task: coordinates, ask: missing-corner}
