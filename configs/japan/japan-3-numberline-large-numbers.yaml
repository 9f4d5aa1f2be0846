# Reading large numbers on a line
title: 大きい数の数直線
language: ja
country: japan
grade: 3
strand: number
sections:
  - {puzzle: numberline, step: [1000, 10000, 100000]}
