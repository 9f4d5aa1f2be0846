# Following and finding a rule
title: かわり方と表
language: ja
country: japan
grade: 4
strand: number
sections:
  - {puzzle: sequence, task: rule}
