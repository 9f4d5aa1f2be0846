# Multiplying and dividing a decimal by a whole number
title: 小数のかけ算とわり算
language: ja
country: japan
grade: 4
strand: arithmetic
sections:
  - puzzle: drill
    operation: multiply
    form: column
    decimals: 1
  - puzzle: drill
    operation: divide
    form: column
    decimals: 1
