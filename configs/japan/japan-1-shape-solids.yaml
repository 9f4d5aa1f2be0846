# Boxes, cans and balls
title: いろいろな かたち
language: ja
country: japan
grade: 1
strand: geometry
sections:
  - {puzzle: shape, shapes: solid}
