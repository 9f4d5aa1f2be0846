# Rectangles, squares and right triangles
title: ちょっかくの ある かたち
language: ja
country: japan
grade: 2
strand: geometry
sections:
  - {puzzle: shape, names: [rectangle, square, right]}
