# Comparing numbers with signs
title: かずの 大小
language: ja
country: japan
grade: 2
strand: number
sections:
  - {puzzle: compare}
