# A decimal divided by a decimal, with a remainder
title: あまりのある小数のわり算
language: ja
country: japan
grade: 5
strand: arithmetic
sections:
  - {puzzle: drill, form: column, decimals: 1, right: 1.1-9.9, remainder: some}
