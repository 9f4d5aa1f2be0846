# Following and finding a rule
title: かわり方調べ
language: ja
country: japan
grade: 4
strand: number
sections:
  - {puzzle: sequence, task: rule}
