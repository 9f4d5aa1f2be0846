# Long division by one digit
title: わり算の筆算（÷1けた）
language: ja
country: japan
grade: 4
strand: arithmetic
sections:
  - {puzzle: drill, operation: divide, form: column, left: 30-99, right: 2-7, result: 12-49}
  - {puzzle: drill, form: column, remainder: some, left: 200-999, right: 3-9}
