# Fractions on a line
title: 分数と数直線
language: ja
country: japan
grade: 3
strand: fractions
sections:
  - {puzzle: numberline, numbers: fractions}
