# The 9 times table, in order
title: 九九 9の だん
language: ja
country: japan
grade: 2
strand: arithmetic
sections:
  - {puzzle: drill, tables: 9, order: ascending}
