# The 5 times table, in order
title: 九九 5の だん
language: ja
country: japan
grade: 2
strand: arithmetic
sections:
  - {puzzle: drill, tables: 5, order: ascending}
