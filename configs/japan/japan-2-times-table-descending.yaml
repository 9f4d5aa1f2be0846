# One times table, backwards
title: 7の だんの さがり九九
language: ja
country: japan
grade: 2
strand: arithmetic
sections:
  - {puzzle: drill, tables: 7, order: descending}
