# Angles in triangles and polygons
title: Angles in shapes
language: en
paper: a4
country: england
grade: 6
strand: geometry
sections:
  - puzzle: angle
    task: missing
    figures: [triangle, apex, base, polygon]
    step: 1
    mix: {hard: 83%, expert: 17%}
