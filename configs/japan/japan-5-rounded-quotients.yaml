# A decimal divided by a decimal, rounded
title: 商を概数で求めるわり算
language: ja
country: japan
grade: 5
strand: arithmetic
sections:
  - {puzzle: drill, form: column, left: 1.1-9.9, right: 1.1-9.9, round_to: 0.1}
