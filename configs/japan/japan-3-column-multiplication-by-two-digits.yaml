# Two or three digits times two, in columns
title: かけ算の筆算（×2けた）
language: ja
country: japan
grade: 3
strand: arithmetic
sections:
  - {puzzle: drill, operation: multiply, form: column, left: 12-99, right: 12-99}
  - {puzzle: drill, operation: multiply, form: column, left: 101-999, right: 12-99}
