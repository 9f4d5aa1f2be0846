# Multiplying and dividing a fraction by a whole number
title: 分数×整数、分数÷整数
language: ja
country: japan
grade: 6
strand: fractions
sections:
  - {puzzle: drill, operation: [multiply, divide], denominators: 2-9, right: 2-9}
