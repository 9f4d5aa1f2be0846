# The 7 times table, in order
title: 九九 7の だん
language: ja
country: japan
grade: 2
strand: arithmetic
sections:
  - {puzzle: drill, tables: 7, order: ascending}
