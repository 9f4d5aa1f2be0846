# Circles, triangles and four-sided shapes
title: まる・さんかく・しかく
language: ja
country: japan
grade: 1
strand: geometry
sections:
  - {puzzle: shape, task: find, ask: name, shapes: flat}
