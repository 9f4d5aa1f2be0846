# Shading one of several equal parts
title: ぶんすうの 大きさ
language: ja
country: japan
grade: 2
strand: fractions
sections:
  - {puzzle: fraction, task: shade, denominators: [2, 3, 4, 8]}
