# Long division by two digits
title: わり算の筆算（÷2けた）
language: ja
country: japan
grade: 4
strand: arithmetic
sections:
  - {puzzle: drill, operation: divide, form: column, left: 40-99, right: 12-39, result: 2-8}
  - {puzzle: drill, form: column, remainder: some, left: 200-999, right: 12-49}
