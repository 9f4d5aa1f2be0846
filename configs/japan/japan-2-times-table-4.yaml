# The 4 times table, in order
title: 九九 4の だん
language: ja
country: japan
grade: 2
strand: arithmetic
sections:
  - {puzzle: drill, tables: 4, order: ascending}
