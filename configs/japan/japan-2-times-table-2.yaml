# The 2 times table, in order
title: 九九 2の だん
language: ja
country: japan
grade: 2
strand: arithmetic
sections:
  - {puzzle: drill, tables: 2, order: ascending}
