# The 1 times table, in order
title: 九九 1の だん
language: ja
country: japan
grade: 2
strand: arithmetic
sections:
  - {puzzle: drill, tables: 1, order: ascending}
