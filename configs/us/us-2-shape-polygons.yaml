# Naming polygons and cubes
title: Polygons and cubes
language: en
paper: letter
country: us
grade: 2
strand: geometry
standards: [2.G.A.1]
sections:
  - {puzzle: shape, names: [triangle, quadrilateral, pentagon, hexagon, cube], mix: {easy: 56%, medium: 44%}}
