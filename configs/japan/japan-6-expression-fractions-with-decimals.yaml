# Fractions and decimals in one calculation
title: 分数と小数のまじった計算
language: ja
country: japan
grade: 6
strand: fractions
sections:
  - {puzzle: expression, task: evaluate, numbers: mixed, mix: {easy: 50%, medium: 50%}}
