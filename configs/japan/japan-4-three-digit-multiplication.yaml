# Three digits times three, in columns
title: 3けた×3けたの筆算
language: ja
country: japan
grade: 4
strand: arithmetic
sections:
  - {puzzle: drill, operation: multiply, form: column, left: 101-999, right: 101-999}
