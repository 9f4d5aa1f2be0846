# Direct and inverse proportion, with equations
title: 比例と反比例
language: ja
country: japan
grade: 6
strand: fractions
sections:
  - {puzzle: ratio, task: table, equation: true}
