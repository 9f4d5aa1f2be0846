# Rectangles, squares and right triangles
title: ちょっかくの ある かたち
language: ja
country: japan
grade: 2
strand: geometry
sections:
  - {puzzle: shape, task: find, ask: name, names: [rectangle, square, right], mix: {medium: 67%, hard: 33%}}
