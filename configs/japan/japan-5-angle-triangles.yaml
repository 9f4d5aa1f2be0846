# Angles in triangles
title: 三角形の角
language: ja
country: japan
grade: 5
strand: geometry
sections:
  - {puzzle: angle, task: missing, figures: [triangle, exterior, apex, base]}
