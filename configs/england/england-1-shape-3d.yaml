# Naming 3D shapes
title: Name the 3D shape
language: en
paper: a4
country: england
grade: 1
strand: geometry
sections:
  - {puzzle: shape, shapes: solid}
