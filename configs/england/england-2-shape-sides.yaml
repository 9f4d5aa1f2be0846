# Sides and corners of 2D shapes
title: Sides and corners
language: en
paper: a4
country: england
grade: 2
strand: geometry
sections:
  - {puzzle: shape, task: properties, ask: [sides, corners]}
