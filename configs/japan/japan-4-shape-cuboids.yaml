# Faces, edges and vertices of cuboids, and nets
title: 直方体と立方体
language: ja
country: japan
grade: 4
strand: geometry
sections:
  - {puzzle: shape, task: properties, names: [cube, cuboid], ask: [faces, edges, vertices], count: 2}
  - {puzzle: shape, task: net, ask: [cube, opposite]}
