# Arithmagons with decimals
title: 小数の計算三角形
language: ja
country: japan
grade: 4
strand: puzzles
sections:
  - puzzle: triangle
    decimals: 1
    max: 9.9
    mix: {easy: 25%, medium: 25%, hard: 25%, expert: 25%}
