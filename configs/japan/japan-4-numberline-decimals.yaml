# Hundredths and thousandths on a line
title: 小数のしくみと数直線
language: ja
country: japan
grade: 4
strand: fractions
sections:
  - {puzzle: numberline, numbers: decimals}
