# Number pyramids with unlike fractions
title: 分数の計算ピラミッド
language: ja
country: japan
grade: 5
strand: puzzles
sections:
  - {puzzle: pyramid, rows: 3, fractions: unlike}
