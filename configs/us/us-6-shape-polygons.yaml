# Polygons on the coordinate plane
title: Polygons on the coordinate plane
language: en
paper: letter
country: us
grade: 6
strand: geometry
standards: [6.G.A.3]
sections:
  - {puzzle: shape, task: coordinates, ask: [missing-corner, perimeter], level: hard}
