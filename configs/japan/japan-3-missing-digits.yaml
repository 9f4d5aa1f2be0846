# Missing digits in sums, differences and products
title: 虫食い算
language: ja
country: japan
grade: 3
strand: puzzles
sections:
  - puzzle: digits
