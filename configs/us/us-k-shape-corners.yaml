# Comparing shapes by sides and corners
title: Sides and corners
language: en
paper: letter
country: us
grade: k
strand: geometry
standards: [K.G.B.4]
sections:
  - {puzzle: shape, task: find, ask: [sides, corners]}
