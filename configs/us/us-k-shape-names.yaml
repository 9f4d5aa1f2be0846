# Naming flat shapes
title: Name the shape
language: en
paper: letter
country: us
grade: k
strand: geometry
standards: [K.G.A.2]
sections:
  - {puzzle: shape, shapes: flat}
