# Comparing unlike fractions
title: 分数の大小
language: ja
country: japan
grade: 5
strand: fractions
sections:
  - {puzzle: compare, numbers: fractions, level: hard}
