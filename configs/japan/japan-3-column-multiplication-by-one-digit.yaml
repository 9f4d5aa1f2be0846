# Two or three digits times one, in columns
title: かけ算の筆算（×1けた）
language: ja
country: japan
grade: 3
strand: arithmetic
sections:
  - {puzzle: drill, operation: multiply, form: column, left: 12-99, right: 2-9}
  - {puzzle: drill, operation: multiply, form: column, left: 101-999, right: 2-9}
