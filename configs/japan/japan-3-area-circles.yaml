# Circles and spheres
title: 円と球
language: ja
paper: a4
country: japan
grade: 3
strand: geometry
sections:
  - {puzzle: area, task: circle, level: starter}
  - {puzzle: area, task: circle, level: easy, count: 2}
