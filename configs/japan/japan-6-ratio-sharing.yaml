# Sharing in a ratio
title: 比の利用
language: ja
country: japan
grade: 6
strand: fractions
sections:
  - {puzzle: ratio, task: share}
