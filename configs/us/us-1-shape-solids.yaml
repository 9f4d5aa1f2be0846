# Naming solids
title: Name the solid
language: en
paper: letter
country: us
grade: 1
strand: geometry
sections:
  - {puzzle: shape, shapes: solid}
