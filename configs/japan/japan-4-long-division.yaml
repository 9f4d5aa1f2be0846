# Long division by one digit and by two
title: わり算の筆算
language: ja
country: japan
grade: 4
strand: arithmetic
sections:
  - {puzzle: drill, form: column, remainder: some, left: 30-99, right: 2-7, result: 12-49}
  - {puzzle: drill, form: column, remainder: some, left: 200-999, right: 3-9}
  - {puzzle: drill, form: column, remainder: some, left: 200-999, right: 12-49}
