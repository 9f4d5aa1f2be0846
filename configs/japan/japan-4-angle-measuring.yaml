# Measuring angles
title: 角の大きさ
language: ja
country: japan
grade: 4
strand: geometry
sections:
  - {puzzle: angle, task: measure}
