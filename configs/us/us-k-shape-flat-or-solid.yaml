# Flat or solid
title: Flat or solid?
language: en
paper: letter
country: us
grade: k
strand: geometry
standards: [K.G.A.3]
sections:
  - {puzzle: shape, names: [flat, solid]}
