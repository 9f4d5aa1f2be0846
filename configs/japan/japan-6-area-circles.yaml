# Area of circles
title: 円の面積
language: ja
country: japan
grade: 6
strand: geometry
sections:
  - {puzzle: area, task: circle, find: area, shape: circle, count: 2}
  - {puzzle: area, task: circle, find: area, shape: [semicircle, quarter, ring]}
