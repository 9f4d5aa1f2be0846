# Perpendicular and parallel lines
title: すいちょくと平行
language: ja
country: japan
grade: 4
strand: geometry
sections:
  - {puzzle: angle, task: lines}
