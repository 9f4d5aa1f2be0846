# Adding and subtracting tenths
title: 小数のたし算とひき算
language: ja
country: japan
grade: 3
strand: arithmetic
sections:
  - puzzle: drill
    operation: [add, subtract]
    decimals: 1
