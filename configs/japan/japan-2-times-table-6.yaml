# The 6 times table, in order
title: 九九 6の だん
language: ja
country: japan
grade: 2
strand: arithmetic
sections:
  - {puzzle: drill, tables: 6, order: ascending}
