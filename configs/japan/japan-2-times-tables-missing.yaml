# Missing factors in the times tables
title: 九九の あなうめ
language: ja
country: japan
grade: 2
strand: arithmetic
sections:
  - {puzzle: drill, tables: 2-9, blank: operand}
