# Comparing tenths and like fractions
title: 小数と分数の大小
language: ja
country: japan
grade: 3
strand: fractions
sections:
  - {puzzle: compare, numbers: decimals}
  - {puzzle: compare, numbers: fractions, level: easy}
