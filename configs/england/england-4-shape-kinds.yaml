# Triangles and quadrilaterals
title: Triangles and quadrilaterals
language: en
paper: a4
country: england
grade: 4
strand: geometry
sections:
  - {puzzle: shape, level: hard}
