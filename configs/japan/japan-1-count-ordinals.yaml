# Ordinal numbers
title: なんばんめ
language: ja
country: japan
grade: 1
strand: number
sections:
  - {puzzle: count, task: ordinal}
