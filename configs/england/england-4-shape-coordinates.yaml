# Coordinates in the first quadrant
title: Coordinates
language: en
paper: a4
country: england
grade: 4
strand: geometry
sections:
  - {puzzle: shape, task: coordinates, ask: point}
