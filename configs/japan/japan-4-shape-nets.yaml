# Nets of cubes
title: 立方体の展開図
language: ja
country: japan
grade: 4
strand: geometry
sections:
  - {puzzle: shape, task: net, ask: [cube, opposite]}
