# Area of compound shapes
title: 面積のもとめ方のくふう
language: ja
paper: a4
country: japan
grade: 4
strand: geometry
sections:
  - {puzzle: area, task: area, shape: [l-shape, u-shape]}
