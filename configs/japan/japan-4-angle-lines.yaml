# Perpendicular and parallel lines
title: 垂直と平行
language: ja
country: japan
grade: 4
strand: geometry
sections:
  - {puzzle: angle, task: lines}
