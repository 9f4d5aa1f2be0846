# Isosceles and equilateral triangles
title: 三角形と角
language: ja
country: japan
grade: 3
strand: geometry
sections:
  - {puzzle: shape, task: find, ask: name, names: [isosceles, equilateral, right], level: hard}
