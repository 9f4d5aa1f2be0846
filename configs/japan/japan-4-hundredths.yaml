# Adding and subtracting hundredths in columns
title: 小数のたし算とひき算
language: ja
country: japan
grade: 4
strand: arithmetic
sections:
  - {puzzle: drill, operation: [add, subtract], form: column, decimals: 2}
