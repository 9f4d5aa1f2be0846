# One times table, out of order
title: 7の だんの ばらばら九九
language: ja
country: japan
grade: 2
strand: arithmetic
sections:
  - {puzzle: drill, tables: 7, order: shuffled}
