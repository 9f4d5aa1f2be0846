# Area of circles
title: 円の面積
language: ja
paper: a4
country: japan
grade: 6
strand: geometry
sections:
  - {puzzle: area, task: circle, find: area}
