# Nets of cubes
title: 立方体のてんかいず
language: ja
country: japan
grade: 4
strand: geometry
sections:
  - {puzzle: shape, task: net, ask: [cube, opposite]}
