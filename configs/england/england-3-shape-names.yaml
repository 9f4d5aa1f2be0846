# Naming polygons and prisms
title: 2D and 3D shapes
language: en
paper: a4
country: england
grade: 3
strand: geometry
sections:
  - {puzzle: shape, mix: {easy: 34%, medium: 66%}}
