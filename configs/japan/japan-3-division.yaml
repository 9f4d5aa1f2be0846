# Division facts
title: わり算
language: ja
country: japan
grade: 3
strand: arithmetic
sections:
  - {puzzle: drill, operation: divide, tables: 2-9, result: 1-9, order: shuffled}
