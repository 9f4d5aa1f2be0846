# Fractions and decimals
title: 分数と小数
language: ja
country: japan
grade: 5
strand: fractions
sections:
  - {puzzle: fraction, task: decimal, level: hard}
