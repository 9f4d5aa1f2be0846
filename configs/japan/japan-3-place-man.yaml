# Large numbers with man
title: 大きい数（万）
language: ja
country: japan
grade: 3
strand: number
sections:
  - {puzzle: place, task: words}
  - {puzzle: place, task: digit}
