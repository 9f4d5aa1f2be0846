# The 8 times table, in order
title: 九九 8の だん
language: ja
country: japan
grade: 2
strand: arithmetic
sections:
  - {puzzle: drill, tables: 8, order: ascending}
