# The 3 times table, in order
title: 九九 3の だん
language: ja
country: japan
grade: 2
strand: arithmetic
sections:
  - {puzzle: drill, tables: 3, order: ascending}
