# Discounts and price rises
title: 値引きと値上げ
language: ja
country: japan
grade: 5
strand: fractions
sections:
  - {puzzle: percent, task: change}
