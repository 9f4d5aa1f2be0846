# A decimal divided by a decimal, in columns
title: 小数のわり算
language: ja
country: japan
grade: 5
strand: arithmetic
sections:
  - puzzle: drill
    operation: divide
    form: column
    decimals: 1
    right: 1.1-9.9
