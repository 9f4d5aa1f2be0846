# Large numbers with oku and cho
title: 大きい数（億・兆）
language: ja
country: japan
grade: 4
strand: number
sections:
  - {puzzle: place, task: words, max: 999999999999999}
