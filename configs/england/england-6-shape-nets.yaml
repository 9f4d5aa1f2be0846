# Nets of 3D shapes
title: Nets
language: en
paper: a4
country: england
grade: 6
strand: geometry
sections:
  - {puzzle: shape, task: net}
