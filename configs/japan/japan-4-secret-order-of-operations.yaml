# Calculations that spell a secret message
title: 計算のきまりで暗号をとこう
language: ja
country: japan
grade: 4
strand: arithmetic
sections:
  - {puzzle: expression, task: evaluate, level: medium, working: 1, secret: よくがんばったね}
