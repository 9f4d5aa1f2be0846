# Place value and order of decimals
title: 小数のしくみ
language: ja
country: japan
grade: 4
strand: fractions
sections:
  - {puzzle: place, task: expand, decimals: 3}
  - {puzzle: compare, numbers: decimals}
