# Angles in quadrilaterals and polygons
title: 四角形と多角形の角
language: ja
country: japan
grade: 5
strand: geometry
sections:
  - {puzzle: angle, task: missing, figures: polygon, mix: {hard: 67%, expert: 33%}}
