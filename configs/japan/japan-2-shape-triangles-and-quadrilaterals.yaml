# Triangles and quadrilaterals
title: さんかくけいと しかくけい
language: ja
country: japan
grade: 2
strand: geometry
sections:
  - {puzzle: shape, task: find, ask: name, names: [triangle, quadrilateral], level: medium}
