# Naming solids
title: Name the solid
language: en
paper: letter
country: us
grade: k
strand: geometry
standards: [K.G.A.2]
sections:
  - puzzle: shape
    names: [cube, cone, cylinder, sphere]
