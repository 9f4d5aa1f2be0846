# A decimal divided by a whole number, with a remainder or rounded
title: 小数のわり算（あまり・概数）
language: ja
country: japan
grade: 4
strand: arithmetic
sections:
  - {puzzle: drill, form: column, decimals: 1, remainder: some}
  - {puzzle: drill, form: column, decimals: 1, round_to: 0.1}
