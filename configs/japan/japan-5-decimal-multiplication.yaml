# A decimal times a decimal, in columns
title: 小数のかけ算
language: ja
country: japan
grade: 5
strand: arithmetic
sections:
  - puzzle: drill
    operation: multiply
    form: column
    left: 1.1-9.9
    right: 1.1-9.9
