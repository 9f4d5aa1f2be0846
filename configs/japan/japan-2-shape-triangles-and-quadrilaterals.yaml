# Triangles and quadrilaterals
title: 三かくけいと 四かくけい
language: ja
country: japan
grade: 2
strand: geometry
sections:
  - {puzzle: shape, task: find, ask: name, names: [triangle, quadrilateral], level: medium}
