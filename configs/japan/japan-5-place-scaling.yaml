# Whole numbers and decimals scaled by powers of ten
title: 整数と小数
language: ja
country: japan
grade: 5
strand: number
sections:
  - {puzzle: place, task: scale}
